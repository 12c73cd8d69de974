#include "client/gfx/scaling.hpp"

#include "common/game/defs/tuning.hpp"

#include <cmath>
#include <utility>

namespace buckshot::gfx {
namespace {

/// A whole-number scale may show up to this many times the standard view's ground, or as much less.
constexpr float ground_tolerance = 1.5F;
/// A view that is shorter than this, in art pixels, cuts off Defend's clearing.
constexpr float comfortable_short_side = 300;
/// What the sizes `small` and `large` multiply a scale by, before it is rounded.
constexpr float size_step = 4.0F / 3;

/// The largest scale that leaves room for `smallest_canvas`.
float largest_scale(Point screen) {
    const auto [short_side, long_side] = std::minmax(screen.x, screen.y);
    return std::min(static_cast<float>(long_side) / smallest_canvas.x,
                    static_cast<float>(short_side) / smallest_canvas.y);
}

/// Prefers a whole number, at which the font's strokes are all equally thick.
float interface_scale(InterfaceSize size, float normal, float smallest, float largest) {
    const auto down_to_half = [](float scale) { return std::floor(scale * 2) / 2; };
    if (size == InterfaceSize::small) {
        const float whole = std::floor(normal / size_step);
        return std::clamp(whole * 1.5F >= normal ? whole : down_to_half(normal / size_step),
                          std::min(std::ceil(smallest * 2) / 2, normal), normal);
    }
    if (size == InterfaceSize::large) {
        const float whole = std::min(std::ceil(normal * size_step), std::floor(largest));
        return std::max(normal, whole > normal ? whole : down_to_half(largest));
    }
    return normal;
}

} // namespace

float scale_for(Point screen_size) {
    const Vec2 standard = tuning::standard_view / units_per_pixel;
    const Vec2 screen{static_cast<float>(std::max(screen_size.x, 1)),
                      static_cast<float>(std::max(screen_size.y, 1))};
    const float largest = largest_scale({static_cast<int>(screen.x), static_cast<int>(screen.y)});
    const float exact = std::sqrt(screen.x * screen.y / (standard.x * standard.y));
    const float fitting = std::min(exact, largest);
    if (fitting <= 1) {
        // Text is not legible below 1, so a window this small shows less ground for as long as it can.
        return std::min(largest, 1.0F);
    }
    const auto error = [&](float scale) {
        const float ratio = std::max(exact / scale, scale / exact);
        return ratio * ratio;
    };
    const auto cost = [&](float scale) {
        return std::pair(std::min(screen.x, screen.y) / scale < comfortable_short_side, error(scale));
    };
    std::optional<float> best;
    for (const float whole : {std::floor(fitting), std::ceil(fitting)}) {
        if (whole <= largest && error(whole) <= ground_tolerance && (!best || cost(whole) < cost(*best))) {
            best = whole;
        }
    }
    return best.value_or(fitting);
}

Scaling choose_scaling(Point screen_size, float scale, InterfaceSize hud, InterfaceSize text) {
    // A scale of 1 has no steps near it.
    const bool resized = hud == InterfaceSize::large || text == InterfaceSize::large;
    const float world = std::max(std::ceil(scale), resized ? 2.0F : 1.0F);
    const float enlarged = world / scale;
    const auto enlarge = [&](int length) {
        return std::max(1, static_cast<int>(std::lround(static_cast<float>(length) * enlarged)));
    };
    const Point size{enlarge(screen_size.x), enlarge(screen_size.y)};
    return {size, static_cast<int>(world), interface_scale(hud, world, enlarged, largest_scale(size)),
            interface_scale(text, world, enlarged, largest_scale(size))};
}

} // namespace buckshot::gfx
