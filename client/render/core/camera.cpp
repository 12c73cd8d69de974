#include "client/render/core/camera.hpp"

namespace buckshot::render {
namespace {

/// The largest lead, as a fraction of the view size. It keeps the player well inside the screen.
constexpr float lead_limit = 0.3F;
constexpr Seconds lead_half_life = 70ms;
constexpr float carriage_inset = 136;

Vec2 snap_to_pixel(Vec2 world) {
    return to_vec(world_to_pixel(world)) * units_per_pixel;
}

/// A shake along `push` that decays to zero over `length`.
Vec2 decaying_shake(RenderTime now, RenderTime start, RenderTime length, Vec2 push) {
    const float left = fade_out(now, start, length);
    const RenderTime age = now - start;
    return (push * oscillate(age, 110ms, 0.25F) + perpendicular(push) * (0.5F * oscillate(age, 70ms))) *
           (left * left);
}

Vec2 shake_of(const RenderContext& context, const PlayerView& player) {
    constexpr float shot_kick = 9;
    constexpr float hurt_kick = 4;
    constexpr Vec2 fall{6, 16};
    constexpr Vec2 rumble{3, 1};
    const PlayerEventTimes times = context.event_times(player.id);
    return decaying_shake(context.now, times.shot, 240ms, player.aim.unit() * -shot_kick) +
           decaying_shake(context.now, times.hurt, 200ms, times.hurt_from * -hurt_kick) +
           decaying_shake(context.now, times.cocooned, 600ms, fall) +
           decaying_shake(context.now, context.boss_shake_at, 700ms,
                          context.now < context.boss_shake_at ? rumble : fall);
}

/// Keeps one axis of the screen inside the world and its `border`, or centres a world that is smaller.
int clamp_to_world(int corner, int screen, int world, int border, int scale) {
    return screen > world + 2 * border ? (world - screen) / 2 / scale * scale
                                       : std::clamp(corner, -border, world - screen + border);
}

} // namespace

void Camera::update(const RenderContext& context, Seconds elapsed) {
    const PlayerView* player = context.self();
    if (player == nullptr) {
        shake_ = {};
        return;
    }
    focus_ = player->velocity == Vec2{} ? snap_to_pixel(player->position) : player->position;
    const PlayerView& watched = *context.view.followed();
    const Vec2 wanted =
        &watched == player ? wanted_lead(*player, context.options) : watched.position - focus_;
    lead_ = lerp(wanted, lead_, std::exp2(-elapsed / lead_half_life));
    if (context.view.match_state.phase() == CampaignPhase::arrival) {
        // Hold still, with the carriage at the left of the screen, while the player walks to the middle.
        const float middle = tuning::carriage_position.x - carriage_inset + view_size().x / 2;
        lead_ = {std::max(0.0F, middle - focus_.x), 0};
    }
    shake_ = snap_to_pixel(shake_of(context, *player) * context.options.shake);
}

void Camera::look_at(Vec2 focus) {
    focus_ = focus;
    lead_ = shake_ = {};
}

Vec2 Camera::wanted_lead(const PlayerView& player, const RenderOptions& options) const {
    if (!options.camera_lead || player.life_state != LifeState::alive) {
        return {};
    }
    // The pointer moves with the camera. The midpoint of player and pointer is at the screen's centre when
    // the lead equals the pointer's offset from that centre.
    const Vec2 lead = options.pointer ? *options.pointer / pixels_per_unit() - view_size() / 2
                                      : player.aim.unit() * (aim_distance / 2);
    return snap_to_pixel(Aabb::around({}, longest_lead()).clamp(lead));
}

Vec2 Camera::longest_lead() const {
    return view_size() * lead_limit;
}

float Camera::pixels_per_unit() const {
    return static_cast<float>(canvas_->scale()) / units_per_pixel;
}

Point Camera::to_pixels(Vec2 world) const {
    return {round_to_int(world.x * pixels_per_unit()), round_to_int(world.y * pixels_per_unit())};
}

Point Camera::corner() const {
    const int scale = canvas_->scale();
    const Point screen = canvas_->screen_size();
    const Point world = to_pixels(tuning::world.max);
    const auto clamp_corner = [&](Point point) {
        return Point{clamp_to_world(point.x, screen.x, world.x, overscan_ * scale, scale),
                     clamp_to_world(point.y, screen.y, world.y, overscan_ * scale, scale)};
    };
    const Point half{screen.x / 2 / scale * scale, screen.y / 2 / scale * scale};
    // Clamped twice, so that a camera at the world's edge can still shake away from that edge.
    return clamp_corner(clamp_corner(to_pixels(focus_) + to_pixels(lead_) - half) + to_pixels(shake_));
}

Vec2 Camera::to_world(Vec2 screen) const {
    return (screen + to_vec(corner())) / pixels_per_unit();
}

Vec2 Camera::to_screen(Vec2 world) const {
    return world * pixels_per_unit() - to_vec(corner());
}

Point Camera::to_canvas(Vec2 world) const {
    return world_to_pixel(to_vec(to_pixels(world) - corner()) / pixels_per_unit());
}

Point Camera::to_canvas(Vec2 world, const Canvas& other) const {
    const Vec2 art = to_vec(to_pixels(world) - corner()) / other.pixel_size();
    return {round_to_int(art.x), round_to_int(art.y)};
}

Vec2 Camera::view_size() const {
    return to_vec(canvas_->screen_size()) / pixels_per_unit();
}

Rect Camera::pixel_area() const {
    const Vec2 first = to_vec(corner()) / static_cast<float>(canvas_->scale());
    return {static_cast<int>(std::floor(first.x)), static_cast<int>(std::floor(first.y)),
            canvas_->size().x + 1, canvas_->size().y + 1};
}

Point Camera::pixel_to_screen(Point art) const {
    return Point{art.x * canvas_->scale(), art.y * canvas_->scale()} - corner();
}

} // namespace buckshot::render
