#pragma once

#include "client/render/core/camera.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Follows one player: the only local one, or the one whom a spectator watches.
///
/// It moves in whole screen pixels, and the player's position is rounded the same way, so they stay fixed on
/// the screen. At rest both snap to the art grid. The "lead" is the camera's offset from the player, usually
/// toward where they aim.
class FollowCamera {
public:
    explicit FollowCamera(const Canvas& canvas) : canvas_(&canvas) {}

    /// Resets the camera for a new run.
    void clear() { lead_ = {}; }
    /// Lets the view go this many art pixels past the world's edges.
    void set_overscan(int pixels) { overscan_ = pixels; }
    /// Stays where it is if there is nobody to follow.
    void update(const RenderContext& context, Seconds elapsed);
    /// Centres on `centre`, from where later updates glide to `focus`.
    void look_at(Vec2 centre, Vec2 focus);

    [[nodiscard]] Camera camera() const;
    /// The largest lead on each axis, in world units.
    [[nodiscard]] Vec2 longest_lead() const;

private:
    [[nodiscard]] float pixels_per_unit() const;
    [[nodiscard]] Vec2 view_size() const { return to_vec(canvas_->screen_size()) / pixels_per_unit(); }
    [[nodiscard]] Vec2 wanted_lead(const PlayerView& player, const RenderOptions& options) const;

    const Canvas* canvas_;
    Vec2 focus_ = tuning::world.centre();
    Vec2 lead_;
    Vec2 shake_;
    int overscan_ = 0;
};

/// How far a boss's entrance or death, or an explosion, shakes the screen just now, in world units.
Vec2 world_shake(const RenderContext& context);

/// While the players arrive, a view of this width has its centre no farther west than this. It holds still,
/// with the carriage at its left, as they walk to the middle.
std::optional<float> arrival_centre(const View& view, float view_width);

} // namespace buckshot::render
