#include "client/render/core/bars.hpp"

#include "client/gfx/text/font.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {
namespace {

constexpr Color empty_color = Color::hex(0x3A4A40);

} // namespace

void draw_bar(Canvas& canvas, Rect rect, float fraction, Color color) {
    canvas.fill(rect.expanded(1), text_shadow);
    canvas.fill(rect, empty_color);
    const auto filled =
        static_cast<int>(std::ceil(std::clamp(fraction, 0.0F, 1.0F) * static_cast<float>(rect.w)));
    canvas.fill({rect.x, rect.y, filled, rect.h}, color);
}

void draw_hp_bar(Canvas& canvas, Rect rect, int hp) {
    const Color hurt = hp <= low_hp ? danger_color : gold_color;
    draw_bar(canvas, rect, static_cast<float>(hp) / tuning::player_hp,
             hp <= 2 * low_hp ? hurt : healthy_color);
}

void draw_sprite(Canvas& canvas, const Bitmap& sprite, Point at) {
    const Rect area = sprite.area();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x, end = x; x < area.right(); x = end) {
            const Pixel pixel = sprite.at({x, y});
            while (end < area.right() && sprite.at({end, y}) == pixel) {
                ++end;
            }
            if (pixel != 0) {
                canvas.fill({at.x + x, at.y + y, end - x, 1}, Color::hex(pixel));
            }
        }
    }
}

} // namespace buckshot::render
