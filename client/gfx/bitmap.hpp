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

/// Rounds halves up, so that positions round the same way on both sides of zero.
inline int round_to_int(float value) {
    return static_cast<int>(std::floor(value + 0.5F));
}

inline Point rounded(Vec2 point) {
    return {round_to_int(point.x), round_to_int(point.y)};
}

/// The art pixel nearest to a world position.
inline Point world_to_pixel(Vec2 world) {
    return rounded(world / units_per_pixel);
}

/// The radii in art pixels of a circle of `radius` world units.
inline Point circle_radii(float radius) {
    return world_to_pixel({radius, radius});
}

/// Divides, and rounds down even below zero. `divisor` must be positive.
constexpr int floor_div(int value, int divisor) {
    return (value < 0 ? value - divisor + 1 : value) / divisor;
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

/// The square that covers the pixel `at` and `radius` more pixels on every side.
constexpr Rect square(Point at, int radius) {
    return Rect{at.x, at.y, 1, 1}.expanded(radius);
}

/// A pixel buffer that covers a rectangle of a pixel grid. Drawing is clipped to that rectangle.
///
/// The world is drawn in software into a Bitmap, at art resolution, instead of through SDL. The cost is the
/// same at any window size, and ten thousand sprites reach SDL as one texture.
///
/// A sprite is a bitmap with its origin at (0, 0), whose pixels are either opaque or all zero.
class Bitmap {
public:
    Bitmap() = default;
    explicit Bitmap(Rect area) { set_area(area); }

    /// Moves and resizes the bitmap. Added pixels are transparent; the others keep stale values.
    void set_area(Rect area) { set_area(area, area); }
    /// The same, for a bitmap that holds only a part of `picture`.
    void set_area(Rect area, Rect picture);

    [[nodiscard]] Rect area() const { return area_; }
    /// The whole picture, of which a pane of a split screen holds only a part. Whatever is laid out by the
    /// screen's middle or edges, such as a vignette, uses this and not `area`.
    [[nodiscard]] Rect picture() const { return picture_; }
    /// The smallest rectangle that holds every pixel that is not fully transparent.
    [[nodiscard]] Rect used_area() const;
    [[nodiscard]] std::span<Pixel> pixels() { return pixels_; }
    [[nodiscard]] std::span<const Pixel> pixels() const { return pixels_; }
    [[nodiscard]] Pixel& at(Point point) { return pixels_[index(point)]; }
    [[nodiscard]] const Pixel& at(Point point) const { return pixels_[index(point)]; }

    /// Overwrites pixels, including their alpha.
    void fill(Rect rect, Color color);
    /// Alpha-blends `color` over the pixels. Their own alpha does not change.
    void blend(Rect rect, Color color);
    void blend_ellipse(Point centre, Point radii, Color color);
    /// Adds `color`, and adds more where a pixel is already bright.
    void light(Rect rect, Color color);
    void light_ellipse(Point centre, Point radii, Color color);
    /// Makes pixels transparent but keeps their colour.
    void clear_alpha(Rect rect);

    /// Overwrites the pixels where the two bitmaps overlap.
    void copy(const Bitmap& source);
    void draw(const Bitmap& sprite, Point at);
    /// Draws only the rows above `horizon`.
    void draw_above(const Bitmap& sprite, Point at, int horizon);
    /// Draws the sprite, but does not overwrite pixels of the colour `masked`.
    void draw_masked(const Bitmap& sprite, Point at, Color masked);
    /// Draws only `fraction` of the sprite's pixels, in a dither pattern fixed to the grid.
    void draw_dithered(const Bitmap& sprite, Point at, float fraction);
    void draw_faded(const Bitmap& sprite, Point at, float opacity);
    /// Draws the sprite with `tint` alpha-blended over its colours.
    void draw_tinted(const Bitmap& sprite, Point at, Color tint);

private:
    [[nodiscard]] std::size_t index(Point point) const {
        return static_cast<std::size_t>((point.y - area_.y) * area_.w + point.x - area_.x);
    }

    Rect area_;
    Rect picture_;
    std::vector<Pixel> pixels_;
};

/// An elliptical sprite of one colour.
Bitmap make_ellipse(Point centre, Point radii, Color color);

/// Half the width of an ellipse, on the row that starts `row` pixels below its centre.
int ellipse_half_width(Point radii, int row);

} // namespace buckshot::gfx
