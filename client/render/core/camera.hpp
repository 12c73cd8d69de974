#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// Maps between world and screen coordinates for one frame.
///
/// The ground is placed to the nearest screen pixel, which is finer than an art pixel, so scrolling is
/// smooth. Things that move with the camera are placed by its exact position, so that they do not jitter.
class Camera {
public:
    /// `scale` is in screen pixels per art pixel, and has a fraction only during a zoom. `corner` is the
    /// screen's top left, in screen pixels from the world's origin.
    Camera(Point screen_size, float scale, Vec2 corner);

    [[nodiscard]] Point screen_size() const { return screen_size_; }
    [[nodiscard]] float scale() const { return scale_; }
    /// The same view, on a screen that is as much larger as `scale` is.
    [[nodiscard]] Camera rescaled(float scale) const;

    [[nodiscard]] Vec2 to_world(Vec2 screen) const;
    [[nodiscard]] Vec2 to_screen(Vec2 world) const;
    /// The art pixel nearest to a world position, on a canvas that covers the screen at any scale.
    [[nodiscard]] Point to_canvas(Vec2 world, const Canvas& canvas) const;
    [[nodiscard]] Vec2 view_size() const { return to_vec(screen_size_) / pixels_per_unit(); }
    [[nodiscard]] Aabb box() const { return {to_world({}), to_world({}) + view_size()}; }

    // These need a whole-number scale.

    /// The rectangle of world art pixels that covers the screen. Its size does not change as the camera
    /// moves.
    [[nodiscard]] Rect pixel_area() const;
    /// The screen pixel at the top left of a world art pixel.
    [[nodiscard]] Point pixel_to_screen(Point art) const;
    /// The screen pixel at which to draw a player whom the camera follows. At rest it is on the art grid.
    [[nodiscard]] Point place_of(const PlayerView& player) const;

private:
    [[nodiscard]] float pixels_per_unit() const { return scale_ / units_per_pixel; }
    [[nodiscard]] Point nearest_pixel(Vec2 world) const;

    Point screen_size_;
    float scale_;
    Point corner_;
    Vec2 rounding_; ///< The exact corner, less `corner_`.
};

/// The position of the art pixel nearest to `world`.
inline Vec2 snap_to_pixel(Vec2 world) {
    return to_vec(world_to_pixel(world)) * units_per_pixel;
}

/// The distance of the aim point from a player who has no pointer, in world units.
inline constexpr float aim_distance = 150;

} // namespace buckshot::render
