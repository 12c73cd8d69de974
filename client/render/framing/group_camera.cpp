#include "client/render/framing/group_camera.hpp"

#include "client/gfx/player_colors.hpp"
#include "client/gfx/scaling.hpp"
#include "client/render/framing/follow_camera.hpp"
#include "client/render/framing/group_layout.hpp"

namespace buckshot::render {
namespace {

// Distances are in world units.

/// The spring's natural frequency, per second. A camera trails a walking group by 2 / this seconds.
constexpr float spring_frequency = 13;
/// A spring pulls no harder when it is stretched past this, which limits the speed of a long glide.
constexpr float longest_stretch = 170;
/// Cameras that are nearer to each other than this show the same pixels, give or take one.
constexpr float meeting_distance = 0.5F;
/// No player gets nearer to the screen's edge than this, which keeps their whole sprite in view.
constexpr float edge_clearance = 48;
/// The view steps back in only when the group has this much more than its margins on every side.
constexpr float zoom_hysteresis = 45;
/// While the view has yet to step out, the group may use up this much of each margin before the screen
/// splits.
constexpr float margin_to_spare = 80;
constexpr Seconds cell_opening_time = 450ms;

/// Whether a player went farther in one frame than anyone can run, roll or be pulled.
bool is_teleport(Vec2 from, Vec2 to, Seconds elapsed) {
    return distance(from, to) > 100 + 900 * elapsed.count();
}

/// The smallest size at which `view_around(focus, size)` holds as much of `box` as is in the world.
Vec2 size_to_hold(Aabb box, Vec2 focus) {
    const Aabb inside{tuning::world.clamp(box.min), tuning::world.clamp(box.max)};
    const auto along = [&](float Vec2::* axis) {
        // A view reaches a side either from being centred, or from being stopped by the opposite edge.
        return std::max(
            std::min(2 * (inside.max.*axis - focus.*axis), inside.max.*axis),
            std::min(2 * (focus.*axis - inside.min.*axis), tuning::world_size - inside.min.*axis));
    };
    return {along(&Vec2::x), along(&Vec2::y)};
}

Vec2 larger_of(Vec2 a, Vec2 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y)};
}

} // namespace

void GroupCamera::clear() {
    rigs_.clear();
    dividers_.clear();
}

void GroupCamera::start_from(Vec2 centre, const PlayerView& player) {
    clear();
    zoom_ = {};
    rigs_.push_back(
        {.player = player.id, .serial = ++rigs_made_, .position = player.position, .centre = centre});
}

Vec2 GroupCamera::view_at(float scale) const {
    return to_vec(canvas_->screen_size()) * (units_per_pixel / scale);
}

float GroupCamera::wide() const {
    return static_cast<float>(wide_scale(canvas_->scale()));
}

Aabb GroupCamera::bounds() const {
    // A view that can hold the whole world is not split for the sake of what lies beyond it.
    const auto overscan = [this](float view) {
        const float spare = (view - tuning::world_size) / 2 - 1;
        return spare >= 0 ? std::min(overscan_, spare) : overscan_;
    };
    const Vec2 view = view_at(wide());
    const Vec2 border{overscan(view.x), overscan(view.y)};
    return {tuning::world.min - border, tuning::world.max + border};
}

Zoom::Fit GroupCamera::fit() const {
    const Vec2 view = view_at(canvas_->pixel_size());
    if (!fits(group_, margin_in(view), bounds(), view)) {
        return Zoom::Fit::too_large;
    }
    // Any narrower, and a tiny window would never have room to spare.
    const float hysteresis = std::min(zoom_hysteresis, std::min(view.x, view.y) / 10);
    return fits(group_.expanded(hysteresis), margin_in(view), bounds(), view) ? Zoom::Fit::roomy
                                                                              : Zoom::Fit::tight;
}

std::vector<Vec2> GroupCamera::targets(std::span<const Vec2> players, float scale, const View& view) const {
    const Vec2 size = view_at(scale);
    const Vec2 margin = margin_in(size);
    const Vec2 borrowed = Aabb{{}, margin / 2}.clamp({margin_to_spare, margin_to_spare});
    const Vec2 room = Aabb{{}, view_at(wide())}.clamp(size + borrowed * 2);
    std::vector<Vec2> centres =
        centre_group(players, cut_gaps(players, margin, bounds(), room), bounds(), size);
    if (const std::optional<float> middle = arrival_centre(view, size.x)) {
        for (Vec2& centre : centres) {
            centre.x = std::max(centre.x, *middle);
        }
    }
    return centres;
}

void GroupCamera::update(const RenderContext& context, Seconds elapsed) {
    const std::vector<const PlayerView*> players = followed_players(context.view);
    std::vector<Vec2> positions;
    std::ranges::transform(players, std::back_inserter(positions), &PlayerView::position);
    group_ = box_of(players);

    const bool starting = rigs_.empty();
    if (starting) {
        zoom_.jump_to(fit());
    }
    const std::vector<Vec2> before_zoom = targets(positions, scale(), context.view);
    zoom_.update(fit(), elapsed);
    const std::vector<Vec2> wanted = targets(positions, scale(), context.view);
    match_rigs(players, elapsed);

    const std::vector<Rig> before = rigs_;
    for (std::size_t i = 0; i < players.size(); ++i) {
        Rig& rig = rigs_[i];
        if (starting) {
            rig.centre = rig.target = wanted[i];
            rig.openness = 1;
        } else {
            // What the zoom does to the target is eased already. A spring would only make it lag.
            rig.centre += wanted[i] - before_zoom[i];
        }
        move_rig(rig, wanted[i], elapsed);
    }
    lock_rigs_together(players.size());
    // A rig whose player has gone moves with the pane that it was part of, if that is still in use.
    for (std::size_t gone = players.size(); gone < rigs_.size(); ++gone) {
        const auto partner = static_cast<std::size_t>(
            std::ranges::find(before, before[gone].centre, &Rig::centre) - before.begin());
        rigs_[gone].centre = rigs_[partner].centre;
        rigs_[gone].velocity = rigs_[partner].velocity;
    }
    update_dividers(elapsed);
    // One player's shots and wounds must not shake the others' picture, and the world shakes it half as much.
    shake_ = snap_to_pixel(world_shake(context) * (context.options.shake / 2));
}

void GroupCamera::match_rigs(const std::vector<const PlayerView*>& players, Seconds elapsed) {
    const float step = elapsed / cell_opening_time;
    std::vector<Rig> rigs;
    for (const PlayerView* const player : players) {
        const auto own = std::ranges::find(rigs_, player->id, &Rig::player);
        Rig rig;
        if (own != rigs_.end() && !is_teleport(own->position, player->position, elapsed)) {
            rig = *own;
            rig.openness = std::min(rig.openness + step, 1.0F);
        } else {
            // The nearest camera is the one most likely to show the player already.
            const auto nearest = std::ranges::min_element(
                rigs_, {}, [player](const Rig& other) { return distance(other.position, player->position); });
            rig = nearest != rigs_.end() ? *nearest : Rig{};
            rig.serial = ++rigs_made_;
            rig.openness = 0;
        }
        rig.player = player->id;
        rig.color = player_color(player->color_index);
        rig.position = player->position;
        rigs.push_back(rig);
    }
    for (Rig rig : rigs_) {
        rig.player = PlayerId::none;
        rig.openness -= step;
        if (std::ranges::count(rigs, rig.serial, &Rig::serial) == 0 && rig.openness > 0 &&
            rigs.size() < 2 * max_local_players) {
            rigs.push_back(rig);
        }
    }
    rigs_ = std::move(rigs);
}

void GroupCamera::move_rig(Rig& rig, Vec2 target, Seconds elapsed) const {
    constexpr float negligible = 0.02F;
    const Vec2 half_view = view_at(scale()) / 2;
    // A target that has stopped is moved onto the art grid.
    const bool resting = distance(std::exchange(rig.target, target), target) < negligible;
    const Vec2 goal = resting ? snap_to_pixel(target - half_view) + half_view : target;

    // The exact solution of the spring's equation, which suits any frame rate.
    const float time = elapsed.count();
    const Vec2 stretch = clamp_length(rig.centre - goal, longest_stretch);
    const Vec2 drift = (rig.velocity + stretch * spring_frequency) * time;
    const float decay = std::exp(-spring_frequency * time);
    rig.centre += (stretch + drift) * decay - stretch;
    rig.velocity = (rig.velocity - drift * spring_frequency) * decay;
    if (distance(rig.centre, goal) < negligible && length(rig.velocity) < negligible * spring_frequency) {
        rig.centre = goal;
        rig.velocity = {};
    }

    const Vec2 reach = larger_of(half_view - Vec2{edge_clearance, edge_clearance}, half_view / 2);
    rig.centre = Aabb::around(rig.position, reach).clamp(rig.centre);
}

void GroupCamera::lock_rigs_together(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        for (const Rig& other : std::span(rigs_).first(i)) {
            if (rigs_[i].target == other.target &&
                distance(rigs_[i].centre, other.centre) < meeting_distance) {
                rigs_[i].centre = other.centre;
                rigs_[i].velocity = other.velocity;
                break;
            }
        }
    }
}

void GroupCamera::update_dividers(Seconds elapsed) {
    constexpr Seconds fade_in_time = 120ms;
    constexpr Seconds fade_out_time = 350ms;
    // A line outlasts its seam, so that it does not blink while a player paces about at the point of
    // splitting.
    constexpr float most = 2;
    constexpr float plain_seam = 24;
    std::map<std::pair<int, int>, float> dividers;
    for (std::size_t i = 0; i < rigs_.size(); ++i) {
        for (const Rig& other : std::span(rigs_).first(i)) {
            const std::pair<int, int> key = std::minmax(rigs_[i].serial, other.serial);
            const float seam = distance(rigs_[i].centre, other.centre);
            const float change =
                seam > 2 * meeting_distance ? elapsed / fade_in_time : -elapsed / fade_out_time;
            dividers[key] = std::clamp(dividers_[key] + change, seam > plain_seam ? 1.0F : 0.0F, most);
        }
    }
    dividers_ = std::move(dividers);
}

float GroupCamera::handicap(const Rig& rig) const {
    // A handicap of the whole squared distance to a neighbour would put the border on the player.
    constexpr float most_while_opening = 0.7F;
    const float closed = 1 - ease_in_out(rig.openness);
    const float screen = length_squared(to_vec(canvas_->screen_size()));
    if (rig.has_gone()) {
        return closed * closed * screen;
    }
    float nearest = screen;
    for (const Rig& other : rigs_) {
        if (other.centre != rig.centre) {
            const Vec2 apart = (other.position - other.centre) - (rig.position - rig.centre);
            nearest = std::min(nearest, length_squared(apart * (scale() / units_per_pixel)));
        }
    }
    return closed * most_while_opening * nearest;
}

Panes GroupCamera::panes() const {
    const Point screen = canvas_->screen_size();
    std::vector<Vec2> centres;
    std::vector<Camera> cameras;
    std::vector<Site> sites;
    std::vector<Divider> dividers;
    for (std::size_t i = 0; i < rigs_.size(); ++i) {
        const Rig& rig = rigs_[i];
        const auto pane = static_cast<std::size_t>(std::ranges::find(centres, rig.centre) - centres.begin());
        if (pane == centres.size()) {
            centres.push_back(rig.centre);
            cameras.emplace_back(screen, scale(),
                                 (rig.centre + shake_) * (scale() / units_per_pixel) - to_vec(screen) / 2);
        }
        sites.push_back({rig.player, rig.position, pane, handicap(rig), rig.color});
        for (std::size_t other = 0; other < i; ++other) {
            if (const float opacity = dividers_.at(std::minmax(rig.serial, rigs_[other].serial));
                opacity > 0) {
                dividers.push_back({other, i, std::min(opacity, 1.0F)});
            }
        }
    }
    return {std::move(cameras), std::move(sites), std::move(dividers)};
}

ViewSize GroupCamera::needed_view() const {
    // Enough for a camera that trails a walking group, so that the request seldom changes.
    constexpr Vec2 trail{64, 64};
    const Vec2 view = view_at(zoom_.needs_wide_view() ? wide() : canvas_->pixel_size());
    const Vec2 margins = margin_in(view) * 2;
    Vec2 group = larger_of(view, group_.max - group_.min + margins) + trail;
    for (const Rig& rig : rigs_) {
        group =
            larger_of(group, size_to_hold(Aabb::around(rig.centre + shake_, view_at(scale()) / 2).expanded(1),
                                          group_.centre()));
    }
    // `each` lies inside `group`, until a player teleports and the server moves it before it is asked to.
    return {.each = zoom_.needs_wide_view() ? margins : Vec2{},
            .group = Aabb{{}, tuning::world.max}.clamp(group)};
}

} // namespace buckshot::render
