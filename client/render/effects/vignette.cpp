#include "client/render/effects/vignette.hpp"

#include "client/view/night.hpp"

namespace buckshot::render {
namespace {

constexpr Color night = Color::hex(0x030814);
constexpr Color blood = Color::hex(0xB80A1C);

/// Rings of one colour, each more opaque than the one inside it.
struct Vignette {
    Color color;
    float clear = 0;   ///< The size of the untouched middle. At 1 it reaches the frame's sides.
    float opacity = 0; ///< The opacity in the corners.
};

void draw_rings(Bitmap& target, const Vignette& vignette) {
    constexpr int rings = 6;
    constexpr int block = 4;
    constexpr float outermost = 1.3F;
    if (vignette.opacity <= 0) {
        return;
    }
    const Rect area = target.picture();
    const Point centre = area.centre();
    const Vec2 half = to_vec({area.w, area.h}) / (2 * block);
    const int rows = area.h / (2 * block) + 1;
    for (int row = -rows; row < rows; ++row) {
        const int y = centre.y + row * block;
        int outer = area.w;
        for (int ring = rings; ring > 0; --ring) {
            const float size =
                std::lerp(vignette.clear, outermost, static_cast<float>(ring - 1) / (rings - 1));
            const int inner =
                block * ellipse_half_width(
                            {round_to_int(half.x * size), std::max(1, round_to_int(half.y * size))}, row);
            const Color color = vignette.color.faded(vignette.opacity * static_cast<float>(ring) / rings);
            target.blend({centre.x - outer, y, outer - inner, block}, color);
            target.blend({centre.x + inner, y, outer - inner, block}, color);
            outer = inner;
        }
    }
}

} // namespace

void draw_vignette(Bitmap& target, const RenderContext& context) {
    const PlayerView* player = context.lone_player();
    const PlayerEventTimes times = player != nullptr ? context.event_times(player->id) : PlayerEventTimes{};
    const bool is_cocooned = player != nullptr && player->life_state == LifeState::cocooned;
    const float closing = is_cocooned ? quantize(progress(context.now, times.cocooned, 700ms), 8) : 0;
    const float gloom = 0.56F * (1 - 0.7F * first_light(context.view));
    draw_rings(target, {night, std::lerp(0.62F, 0.25F, closing), std::lerp(gloom, 0.74F, closing)});

    const float hurt = fade_out(context.now, times.hurt, 300ms);
    const float fall = fade_out(context.now, times.cocooned, 900ms);
    const float alarm = player != nullptr ? context.low_hp_alarm(*player) : 0;
    const float red = std::max(alarm * 0.85F, std::max(hurt * 0.5F, fall * 0.7F) * context.options.flash);
    draw_rings(target, {blood, std::lerp(0.95F, 0.5F, quantize(fall, 6)), quantize(red, 16)});
}

} // namespace buckshot::render
