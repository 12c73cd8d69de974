#pragma once

#include "client/gfx/canvas.hpp"
#include "common/math/vec2.hpp"

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace buckshot::gfx {

/// 0xAARRGGBB.
using Pixel = std::uint32_t;

inline constexpr Pixel alpha_bits = 0xFF000000;

constexpr Pixel to_pixel(Color color) {
    return Pixel{color.a} << 24U | Pixel{color.r} << 16U | Pixel{color.g} << 8U | color.b;
}

/// Rounds halves up, so that a place and its neighbours round alike on both sides of zero.
inline int round_to_int(float value) {
    return static_cast<int>(std::floor(value + 0.5F));
}

/// The art pixel nearest to a point of the world.
inline Point world_to_pixel(Vec2 world) {
    return {round_to_int(world.x / units_per_pixel), round_to_int(world.y / units_per_pixel)};
}

constexpr Vec2 to_vec(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

constexpr Rect intersection(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::max(0, std::min(a.right(), b.right()) - x),
            std::max(0, std::min(a.bottom(), b.bottom()) - y)};
}

constexpr Rect translated(Rect rect, Point by) {
    return {rect.x + by.x, rect.y + by.y, rect.w, rect.h};
}

/// The pixel `at` and `radius` more on every side.
constexpr Rect square(Point at, int radius) {
    return Rect{at.x, at.y, 1, 1}.expanded(radius);
}

/// Pixels in memory that cover a rectangle of some grid. Drawing is clipped to it.
///
/// The forest is drawn here and not by SDL, one pixel for each art pixel. That costs the same in any
/// window, and ten thousand sprites reach the renderer as one texture.
///
/// A sprite is a bitmap whose area lies round (0, 0), and whose pixels are either opaque or all zero.
class Bitmap {
public:
    Bitmap() = default;
    explicit Bitmap(Rect area) { set_area(area); }

    /// Moves and resizes it. Pixels that are new are transparent; the others are left over.
    void set_area(Rect area);

    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] std::span<Pixel> pixels() { return pixels_; }
    [[nodiscard]] std::span<const Pixel> pixels() const { return pixels_; }
    [[nodiscard]] Pixel& at(Point point) { return pixels_[index(point)]; }
    [[nodiscard]] const Pixel& at(Point point) const { return pixels_[index(point)]; }

    /// Replaces pixels, alpha and all.
    void fill(Rect rect, Color color);
    /// Lays `color` over what is there, by its alpha. The pixels keep their own.
    void blend(Rect rect, Color color);
    void blend_ellipse(Point centre, Point radii, Color color);
    /// Adds `color` to what is there, and brings out what it lands on.
    void light_ellipse(Point centre, Point radii, Color color);
    /// Makes pixels transparent but keeps their colour.
    void clear_alpha(Rect rect);

    /// Replaces the pixels that both cover.
    void copy(const Bitmap& source);
    void draw(const Bitmap& sprite, Point at);
    /// Leaves out the rows from `horizon` down.
    void draw_above(const Bitmap& sprite, Point at, int horizon);
    /// Leaves the pixels of the colour `masked` as they are.
    void draw_masked(const Bitmap& sprite, Point at, Color masked);
    /// Leaves out all but `fraction` of its pixels, in a pattern fixed to the grid.
    void draw_dithered(const Bitmap& sprite, Point at, float fraction);
    void draw_faded(const Bitmap& sprite, Point at, float opacity);
    /// With `tint` laid over the sprite's own colours.
    void draw_tinted(const Bitmap& sprite, Point at, Color tint);

private:
    [[nodiscard]] std::size_t index(Point point) const {
        return static_cast<std::size_t>((point.y - area_.y) * area_.w + point.x - area_.x);
    }

    Rect area_;
    std::vector<Pixel> pixels_;
};

/// A sprite of one colour.
Bitmap make_ellipse(Point centre, Point radii, Color color);

/// Half the width of an ellipse, on the row that starts `row` pixels below its centre.
int ellipse_half_width(Point radii, int row);

} // namespace buckshot::gfx
