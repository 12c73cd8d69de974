#include "client/input/touch_layout.hpp"

namespace buckshot::input {
namespace {

// As fractions of the screen's shorter side.
constexpr float margin = 0.05F;
constexpr float stick_side = 0.24F;
constexpr float shot_side = 0.18F;
constexpr float pause_side = 0.07F;
constexpr float pause_margin = 0.02F;
constexpr float pause_top = 0.23F; ///< Below the HUD's counters and abilities.

constexpr float knob_fraction = 0.4F;

} // namespace

Aabb TouchLayout::knob(Vec2 tilt) const {
    const float half = (stick.max.x - stick.min.x) / 2;
    return Aabb::around(stick.centre() + tilt * half * (1 - knob_fraction), Vec2{half, half} * knob_fraction);
}

Aabb TouchButton::rect(Vec2 screen) const {
    const float unit = std::min(screen.x, screen.y);
    return {screen + corner * unit, screen + (corner + Vec2{side, side}) * unit};
}

TouchLayout touch_layout(Vec2 screen) {
    const float unit = std::min(screen.x, screen.y);
    const auto square = [unit](Vec2 screen_corner, Vec2 offset, float side) {
        const Vec2 corner = screen_corner + offset * unit;
        return Aabb{corner, corner + Vec2{side, side} * unit};
    };
    return {
        .stick = square({0, screen.y}, {margin, -margin - stick_side}, stick_side),
        .shot = square(screen, {-margin - shot_side, -margin - shot_side}, shot_side),
        .pause = square({screen.x, 0}, {-pause_margin - pause_side, pause_top}, pause_side),
    };
}

} // namespace buckshot::input
