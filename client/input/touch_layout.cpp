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
constexpr float phone_button_side = 0.12F;

// In art pixels.
constexpr float phone_pause_top = 59; ///< Below the HUD's counters.
constexpr float caption_width = 39;   ///< Of the longest caption, with a margin.
constexpr float text_strip_height = 58;

constexpr float knob_fraction = 0.4F;

Aabb square_at(Vec2 corner, float length) {
    return {corner, corner + Vec2{length, length}};
}

TouchLayout desktop_layout(Vec2 screen) {
    const float unit = std::min(screen.x, screen.y);
    const auto square = [unit](Vec2 screen_corner, Vec2 offset, float length) {
        return square_at(screen_corner + offset * unit, length * unit);
    };
    return {
        .stick = square({0, screen.y}, {margin, -margin - stick_side}, stick_side),
        .shot = square(screen, {-margin - shot_side, -margin - shot_side}, shot_side),
        .pause = square({screen.x, 0}, {-pause_margin - pause_side, pause_top}, pause_side),
        .buttons = {square(screen, {-0.21F, -0.41F}, 0.14F), square(screen, {-0.37F, -0.465F}, 0.125F),
                    square(screen, {-0.525F, -0.435F}, 0.125F), square(screen, {-0.225F, -0.53F}, 0.085F),
                    square(screen, {-0.12F, -0.53F}, 0.085F), square(screen, {-0.39F, -0.31F}, 0.125F)},
    };
}

/// In whole art pixels. ROLL and SWAP are above SHOT, and SKILL and GHOST are in a column beside them. The
/// two buttons for the spread go beside SWAP in landscape, and in portrait in a third column, which hides
/// less of the world.
TouchLayout phone_layout(Vec2 screen, float min_target) {
    const float unit = std::min(screen.x, screen.y);
    const bool portrait = screen.y > screen.x;
    const float button = std::ceil(std::max({min_target, phone_button_side * unit, caption_width}));
    const float shot = std::ceil(1.35F * button);
    const float stick = std::ceil(2 * button);
    const float pause = std::ceil(std::max(min_target, pause_side * unit));
    const float edge = std::round(margin * unit);
    const float gap = std::round(0.15F * button);
    const float bottom = screen.y - (portrait ? text_strip_height + gap : edge);

    const Vec2 shot_at{screen.x - edge - shot, bottom - shot};
    const Vec2 roll_at{shot_at.x + std::floor((shot - button) / 2), shot_at.y - gap - button};
    const Vec2 skill_at{shot_at.x - gap - button, bottom - button};
    const Vec2 up{0, -gap - button};
    const Vec2 left{-gap - button, 0};
    const Vec2 narrow_at = portrait ? skill_at + left : roll_at + up + left + left;
    const Vec2 widen_at = portrait ? narrow_at + up : roll_at + up + left;
    return {
        .stick = square_at({edge, bottom - stick}, stick),
        .shot = square_at(shot_at, shot),
        .pause = square_at({screen.x - 6 - pause, phone_pause_top}, pause),
        .buttons = {square_at(roll_at, button), square_at(skill_at + up, button),
                    square_at(roll_at + up, button), square_at(narrow_at, button),
                    square_at(widen_at, button), square_at(skill_at, button)},
        .text_strip = Aabb{{portrait ? 0 : edge + stick, screen.y - text_strip_height},
                           {portrait ? screen.x : skill_at.x, screen.y}},
    };
}

} // namespace

Aabb TouchLayout::knob(Vec2 tilt) const {
    const float half = (stick.max.x - stick.min.x) / 2;
    return Aabb::around(stick.centre() + tilt * half * (1 - knob_fraction), Vec2{half, half} * knob_fraction);
}

Aabb TouchButton::rect(Vec2 screen, TouchScale scale) const {
    const auto index = std::ranges::find(touch_buttons, action, &TouchButton::action) - touch_buttons.begin();
    return touch_layout(screen, scale).buttons.at(static_cast<std::size_t>(index));
}

TouchLayout touch_layout(Vec2 screen, TouchScale scale) {
    if (scale.min_target <= 0 && screen.x >= screen.y) {
        return desktop_layout(screen);
    }
    TouchLayout layout = phone_layout(screen / scale.art_pixel, scale.min_target);
    const auto to_screen = [&](Aabb& box) { box = {box.min * scale.art_pixel, box.max * scale.art_pixel}; };
    for (Aabb* box : {&layout.stick, &layout.shot, &layout.pause, &layout.text_strip.value()}) {
        to_screen(*box);
    }
    std::ranges::for_each(layout.buttons, to_screen);
    return layout;
}

} // namespace buckshot::input
