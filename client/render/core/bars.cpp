#include "client/render/core/bars.hpp"

#include "client/gfx/text/font.hpp"
#include "client/render/core/palette.hpp"
#include "client/render/core/render_context.hpp"

namespace buckshot::render {
namespace {

constexpr Color empty_color = Color::hex(0x3A4A40);
constexpr Color hull_color = Color::hex(0xF0503C);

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

void draw_shells(Canvas& canvas, const PlayerView& player, Point at, int width, bool centred) {
    const int pip_width = std::clamp(width / std::max(player.capacity, 1) - 1, 1, 3);
    const int pitch = pip_width + 1;
    const int per_row = std::max(1, width / pitch);
    const int pip_height = player.capacity > per_row ? 3 : 5;
    const int loaded = static_cast<int>(player.reload.value_or(0) * static_cast<float>(player.capacity + 1));
    const int left = at.x - (centred ? std::min(player.capacity, per_row) * pitch / 2 : 0);
    for (int i = 0; i < player.capacity; ++i) {
        const Rect pip{left + i % per_row * pitch, at.y + i / per_row * (pip_height + 1), pip_width,
                       pip_height};
        canvas.fill(pip.expanded(1), text_shadow);
        if (!player.reload && i < player.shells) {
            const int brass = pip_height / 2;
            canvas.fill(pip, hull_color);
            canvas.fill({pip.x, pip.bottom() - brass, pip.w, brass}, gold_color);
        } else {
            canvas.fill(pip, i < loaded ? gold_color : empty_color);
        }
    }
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
