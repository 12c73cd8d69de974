#pragma once

#include "client/gfx/bitmap.hpp"

namespace buckshot::gfx {

/// Calls `visit(point, step)` for each pixel of a line, from `from` to `to`.
template <typename Visit>
void trace_line(Point from, Point to, Visit visit) {
    const Point span = to - from;
    const int steps = std::max({std::abs(span.x), std::abs(span.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const Vec2 along = to_vec(span) * (static_cast<float>(step) / static_cast<float>(steps));
        visit(from + Point{round_to_int(along.x), round_to_int(along.y)}, step);
    }
}

/// Blends the outermost `width` pixels of an ellipse.
void draw_ring(Bitmap& target, Point centre, Point radii, int width, Color color);

/// A sprite of the outermost `width` pixels of an ellipse.
Bitmap make_ring(Point radii, int width, Color color);

} // namespace buckshot::gfx
