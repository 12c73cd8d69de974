#include "client/app/page_layout.hpp"

#include "client/gfx/scaling.hpp"

#include <cmath>

namespace buckshot::app {
namespace {

constexpr float touch_target_css_pixels = 44;
/// The font is hard to read on a phone at less than this.
constexpr float legible_css_pixels = 1.25F;

} // namespace

PageLayout lay_out_page(Vec2 area, float pixel_ratio, bool touch_screen, bool resized, bool shared) {
    const Vec2 device{std::max(std::round(area.x * pixel_ratio), 1.0F),
                      std::max(std::round(area.y * pixel_ratio), 1.0F)};
    const float largest_scale =
        std::min(std::max(device.x, device.y) / static_cast<float>(gfx::smallest_canvas.x),
                 std::min(device.x, device.y) / static_cast<float>(gfx::smallest_canvas.y));
    float scale = gfx::scale_for({static_cast<int>(device.x), static_cast<int>(device.y)});
    while (touch_screen && scale / pixel_ratio < legible_css_pixels &&
           std::floor(scale) + 1 <= largest_scale) {
        scale = std::floor(scale) + 1;
    }
    const auto rounded_up = [](float value) { return static_cast<int>(std::ceil(value - 0.001F)); };
    const bool finer = resized || (shared && scale > 1);
    int canvas_scale = finer || (scale > 1 && scale < 2) ? 2 : 1;
    if (finer && scale == 3 && !touch_screen) {
        // Halves of an art pixel would be uneven. A phone is too slow for this many pixels.
        canvas_scale = 3;
    }
    return {{rounded_up(device.x / scale), rounded_up(device.y / scale)},
            scale / pixel_ratio,
            touch_screen ? rounded_up(touch_target_css_pixels * pixel_ratio / scale) : 0,
            canvas_scale,
            static_cast<float>(canvas_scale) > scale};
}

} // namespace buckshot::app
