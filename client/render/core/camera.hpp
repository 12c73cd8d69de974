#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// Where the canvas lies over the world.
///
/// It moves by screen pixels, which are finer than art pixels, so scrolling is smooth. A player is
/// placed by the same rounding and so holds still on the screen. At rest both settle on the art grid.
class Camera {
public:
    explicit Camera(const Canvas& canvas) : canvas_(&canvas) {}

    /// Forgets the last run.
    void clear() { lead_ = {}; }
    /// Follows this player, if there is one, or the teammate whom they watch.
    void update(const RenderContext& context, Seconds elapsed);
    /// With no lead and no shake.
    void look_at(Vec2 focus);

    [[nodiscard]] Vec2 to_world(Vec2 screen) const;
    [[nodiscard]] Vec2 to_screen(Vec2 world) const;
    /// The canvas's art pixel nearest to a point of the world.
    [[nodiscard]] Point to_canvas(Vec2 world) const;
    [[nodiscard]] Vec2 view_size() const;
    [[nodiscard]] Aabb box() const { return {to_world({}), to_world({}) + view_size()}; }
    /// How far from the player the lead may take it.
    [[nodiscard]] Vec2 longest_lead() const;

    /// The world's art pixels that cover the screen. Its size changes only with the canvas.
    [[nodiscard]] Rect pixel_area() const;
    /// The screen pixel at the top left of one of the world's art pixels.
    [[nodiscard]] Point pixel_to_screen(Point art) const;
    /// The screen pixel on which to draw the player whom it follows.
    [[nodiscard]] Point focus_on_screen() const { return to_pixels(focus_) - corner(); }

private:
    [[nodiscard]] float pixels_per_unit() const;
    [[nodiscard]] Point to_pixels(Vec2 world) const;
    /// Of the screen, in screen pixels from the world's.
    [[nodiscard]] Point corner() const;
    [[nodiscard]] Vec2 wanted_lead(const PlayerView& player, const RenderOptions& options) const;

    const Canvas* canvas_;
    Vec2 focus_ = tuning::world.centre();
    Vec2 lead_;
    Vec2 shake_;
};

/// How far along their aim a player with no pointer is taken to look.
inline constexpr float aim_distance = 150;

} // namespace buckshot::render
