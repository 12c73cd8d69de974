#include "client/gfx/outline.hpp"

namespace buckshot::gfx {

Bitmap outline_of(const Bitmap& sprite, Color color) {
    Bitmap outline(sprite.area().expanded(1));
    for (const Point side : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
        outline.draw_tinted(sprite, side, color);
    }
    const Rect area = sprite.area();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            Pixel& pixel = outline.at({x, y});
            pixel = sprite.at({x, y}) == 0 ? pixel : 0;
        }
    }
    return outline;
}

Bitmap outlined(const Bitmap& sprite, Color color) {
    Bitmap figure = outline_of(sprite, color);
    figure.draw(sprite, {});
    return figure;
}

Bitmap stacked(const Bitmap& under, const Bitmap& over, Point at) {
    const Rect a = under.area();
    const Rect b = translated(over.area(), at);
    const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    Bitmap both({corner.x, corner.y, std::max(a.right(), b.right()) - corner.x,
                 std::max(a.bottom(), b.bottom()) - corner.y});
    both.draw(under, {});
    both.draw(over, at);
    return both;
}

} // namespace buckshot::gfx
