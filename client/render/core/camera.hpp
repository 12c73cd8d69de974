#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Maps between world and screen coordinates.
///
/// The camera moves in screen pixels, which are finer than art pixels, so scrolling is smooth. The local
/// player's position is rounded the same way, so they do not jitter on screen. At rest both snap to the art
/// grid. The "lead" is the camera's offset from the player, usually toward where they aim.
class Camera {
public:
    explicit Camera(const Canvas& canvas) : canvas_(&canvas) {}

    /// Resets the camera for a new run.
    void clear() { lead_ = {}; }
    /// Lets the view go this many art pixels past the world's edges.
    void set_overscan(int pixels) { overscan_ = pixels; }
    /// Follows the local player, if there is one, or the teammate they are spectating.
    void update(const RenderContext& context, Seconds elapsed);
    /// Centres on `focus`, with no lead and no shake.
    void look_at(Vec2 focus);

    [[nodiscard]] Vec2 to_world(Vec2 screen) const;
    [[nodiscard]] Vec2 to_screen(Vec2 world) const;
    /// The canvas art pixel nearest to a world position.
    [[nodiscard]] Point to_canvas(Vec2 world) const;
    /// The same, on a canvas that covers the screen at another scale.
    [[nodiscard]] Point to_canvas(Vec2 world, const Canvas& other) const;
    [[nodiscard]] Vec2 view_size() const;
    [[nodiscard]] Aabb box() const { return {to_world({}), to_world({}) + view_size()}; }
    /// The largest lead on each axis, in world units.
    [[nodiscard]] Vec2 longest_lead() const;

    /// The rectangle of world art pixels that covers the screen. Its size changes only with the canvas.
    [[nodiscard]] Rect pixel_area() const;
    /// The screen pixel at the top left of a world art pixel.
    [[nodiscard]] Point pixel_to_screen(Point art) const;
    /// The screen pixel at which to draw the local player.
    [[nodiscard]] Point focus_on_screen() const { return to_pixels(focus_) - corner(); }

private:
    [[nodiscard]] float pixels_per_unit() const;
    [[nodiscard]] Point to_pixels(Vec2 world) const;
    /// The screen's top left corner, in screen pixels from the world's origin.
    [[nodiscard]] Point corner() const;
    [[nodiscard]] Vec2 wanted_lead(const PlayerView& player, const RenderOptions& options) const;

    const Canvas* canvas_;
    Vec2 focus_ = tuning::world.centre();
    Vec2 lead_;
    Vec2 shake_;
    int overscan_ = 0;
};

/// The distance of the aim point from a player who has no pointer, in world units.
inline constexpr float aim_distance = 150;

} // namespace buckshot::render
