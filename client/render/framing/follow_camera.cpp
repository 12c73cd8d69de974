#include "client/render/framing/follow_camera.hpp"

#include "client/cues/gun_kick.hpp"

namespace buckshot::render {
namespace {

/// The largest lead, as a fraction of the view size. It keeps the player well inside the screen.
constexpr float lead_limit = 0.3F;
constexpr Seconds lead_half_life = 70ms;
constexpr Vec2 falling_shake{6, 16};

/// A shake along `push` that decays to zero over `length`.
Vec2 decaying_shake(RenderTime now, RenderTime start, RenderTime length, Vec2 push) {
    const float left = fade_out(now, start, length);
    const RenderTime age = now - start;
    return (push * oscillate(age, 110ms, 0.25F) + perpendicular(push) * (0.5F * oscillate(age, 70ms))) *
           (left * left);
}

Vec2 shake_of(const RenderContext& context, const PlayerView& player) {
    constexpr float hurt_kick = 4;
    const PlayerEventTimes times = context.event_times(player.id);
    const GunKick kick = kick_of(player.build.loadout.gun, times.fired_full_charge);
    return decaying_shake(context.now, times.shot, kick.camera_time, player.aim.unit() * -kick.camera) +
           decaying_shake(context.now, times.hurt, 200ms, times.hurt_from * -hurt_kick) +
           decaying_shake(context.now, times.cocooned, 600ms, falling_shake) + world_shake(context);
}

/// Keeps one axis of the screen inside the world and its `border`, or centres a world that is smaller.
int clamp_to_world(int corner, int screen, int world, int border, int scale) {
    return screen > world + 2 * border ? (world - screen) / 2 / scale * scale
                                       : std::clamp(corner, -border, world - screen + border);
}

} // namespace

Vec2 world_shake(const RenderContext& context) {
    constexpr Vec2 rumble{3, 1};
    return decaying_shake(context.now, context.boss_shake_at, 700ms,
                          context.now < context.boss_shake_at ? rumble : falling_shake) +
           decaying_shake(context.now, context.tremor_began, tremor_time, falling_shake * context.tremor);
}

std::optional<float> arrival_centre(const View& view, float view_width) {
    constexpr float carriage_inset = 136;
    if (view.match_state.phase() != CampaignPhase::arrival) {
        return std::nullopt;
    }
    return tuning::carriage_position.x - carriage_inset + view_width / 2;
}

void FollowCamera::update(const RenderContext& context, Seconds elapsed) {
    const PlayerView* player = context.featured();
    if (player == nullptr) {
        shake_ = {};
        return;
    }
    focus_ = player->velocity == Vec2{} ? snap_to_pixel(player->position) : player->position;
    // A spectator's view cuts to another player, because the server does not send the ground between them.
    const bool playing = context.view.is_local(player->id);
    const PlayerView& watched = *context.view.followed();
    const Vec2 wanted =
        &watched == player ? wanted_lead(*player, context.options) : watched.position - focus_;
    lead_ = playing ? lerp(wanted, lead_, std::exp2(-elapsed / lead_half_life)) : Vec2{};
    if (const std::optional<float> middle = arrival_centre(context.view, view_size().x)) {
        lead_ = {std::max(0.0F, *middle - focus_.x), 0};
    }
    shake_ =
        snap_to_pixel((playing ? shake_of(context, *player) : world_shake(context)) * context.options.shake);
}

void FollowCamera::look_at(Vec2 centre, Vec2 focus) {
    focus_ = focus;
    lead_ = centre - focus;
    shake_ = {};
}

Vec2 FollowCamera::wanted_lead(const PlayerView& player, const RenderOptions& options) const {
    if (!options.camera_lead || player.life_state != LifeState::alive) {
        return {};
    }
    // The pointer moves with the camera. The midpoint of player and pointer is at the screen's centre when
    // the lead equals the pointer's offset from that centre.
    const Vec2 lead = options.pointer ? *options.pointer / pixels_per_unit() - view_size() / 2
                                      : player.aim.unit() * (aim_distance / 2);
    return snap_to_pixel(Aabb::around({}, longest_lead()).clamp(lead));
}

Vec2 FollowCamera::longest_lead() const {
    return view_size() * lead_limit;
}

float FollowCamera::pixels_per_unit() const {
    return static_cast<float>(canvas_->scale()) / units_per_pixel;
}

Camera FollowCamera::camera() const {
    const int scale = canvas_->scale();
    const Point screen = canvas_->screen_size();
    const auto to_pixels = [this](Vec2 world) { return rounded(world * pixels_per_unit()); };
    const Point world = to_pixels(tuning::world.max);
    const auto clamp_corner = [&](Point point) {
        return Point{clamp_to_world(point.x, screen.x, world.x, overscan_ * scale, scale),
                     clamp_to_world(point.y, screen.y, world.y, overscan_ * scale, scale)};
    };
    const Point half{screen.x / 2 / scale * scale, screen.y / 2 / scale * scale};
    // Clamped twice, so that a camera at the world's edge can still shake away from that edge.
    const Point corner =
        clamp_corner(clamp_corner(to_pixels(focus_) + to_pixels(lead_) - half) + to_pixels(shake_));
    return {screen, static_cast<float>(scale), to_vec(corner)};
}

} // namespace buckshot::render
