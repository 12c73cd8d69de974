#include "client/gfx/line_drawing.hpp"

namespace buckshot::gfx {

void draw_ring(Bitmap& target, Point centre, Point radii, int width, Color color) {
    const Point hole = radii - Point{width, width};
    const int end = std::min(radii.y, target.area().bottom() - centre.y);
    for (int row = std::max(-radii.y, target.area().y - centre.y); row < end; ++row) {
        const int outer = ellipse_half_width(radii, row);
        const int inner = hole.x > 0 && hole.y > 0 ? ellipse_half_width(hole, row) : 0;
        target.blend({centre.x - outer, centre.y + row, outer - inner, 1}, color);
        target.blend({centre.x + inner, centre.y + row, outer - inner, 1}, color);
    }
}

Bitmap make_ring(Point radii, int width, Color color) {
    Bitmap ring = make_ellipse({}, radii, color);
    const Point inside = radii - Point{width, width};
    for (int row = -inside.y; row < inside.y; ++row) {
        const int half = ellipse_half_width(inside, row);
        ring.fill({-half, row, 2 * half, 1}, {.a = 0});
    }
    return ring;
}

} // namespace buckshot::gfx
