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

float rounded_down(float scale, float steps_per_unit) {
    return std::floor(scale * steps_per_unit) / steps_per_unit;
}

// Both prefer a whole number, at which the font's strokes are all equally thick, and then a half, at which
// its upright ones are.

float smaller_scale(float normal, float smallest) {
    const float whole = std::floor(normal / size_step);
    return std::clamp(whole * 1.5F >= normal ? whole : rounded_down(normal / size_step, 2),
                      std::min(std::ceil(smallest * 2) / 2, normal), normal);
}

float larger_scale(float normal, float largest) {
    for (const float steps_per_unit : {1.0F, 2.0F, 16.0F}) {
        if (const float scale =
                std::min(std::ceil(normal * size_step), rounded_down(largest, steps_per_unit));
            scale > normal) {
            return scale;
        }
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
    const auto scale_of = [&](InterfaceSize wanted, float largest) {
        if (wanted == InterfaceSize::normal) {
            return world;
        }
        return wanted == InterfaceSize::small ? smaller_scale(world, enlarged) : larger_scale(world, largest);
    };
    // On a squarish screen the HUD has height to spare, and can put its counters in two rows.
    const float largest = largest_scale(size);
    const float largest_in_two_rows = static_cast<float>(std::min(size.x, size.y)) / comfortable_short_side;
    return {size, static_cast<int>(world),
            scale_of(hud, largest < 1.1F * world ? std::max(largest, largest_in_two_rows) : largest),
            scale_of(text, largest)};
}

} // namespace buckshot::gfx
