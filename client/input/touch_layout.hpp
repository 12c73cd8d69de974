#pragma once

#include "client/input/bindings.hpp"
#include "client/view/abilities.hpp"

namespace buckshot::input {

/// What the touch controls are sized by, besides the screen.
struct TouchScale {
    float min_target = 0; ///< The least width and height of a control, in art pixels.
    float art_pixel = 1;  ///< The size of an art pixel, in the screen's unit.
};

/// Where the touch controls are drawn. Their hit areas are somewhat larger.
struct TouchLayout {
    Aabb stick; ///< The square frame.
    Aabb shot;
    Aabb pause;
    std::array<Aabb, 6> buttons; ///< In the order of `touch_buttons`.
    /// On a phone, the strip of the bottom edge that the controls leave clear for text: between them in
    /// landscape, and under them in portrait.
    std::optional<Aabb> text_strip;

    /// The rectangle of the stick's knob, for a tilt of up to length 1.
    [[nodiscard]] Aabb knob(Vec2 tilt) const;
};

/// The layout grows with the screen, so `screen` may be in any unit: window points or art pixels. A portrait
/// screen, or one with a minimum target, gets the layout for phones.
TouchLayout touch_layout(Vec2 screen, TouchScale scale = {});

/// A button near SHOT, shown only while the player has its ability.
struct TouchButton {
    Action action;
    bool Abilities::* ability;
    std::string_view caption;

    [[nodiscard]] Aabb rect(Vec2 screen, TouchScale scale = {}) const;
};

inline constexpr auto touch_buttons = std::to_array<TouchButton>({
    {Action::dodge, &Abilities::dodge, "ROLL"},
    {Action::ghost, &Abilities::ghost, "GHOST"},
    {Action::swap, &Abilities::swap, "SWAP"},
    {Action::narrow, &Abilities::choke, "><"},
    {Action::widen, &Abilities::choke, "<>"},
    {Action::skill, &Abilities::skill, "SKILL"},
});
static_assert(touch_buttons.size() == TouchLayout{}.buttons.size());

struct TouchState {
    bool seen = false; ///< Whether the screen has ever been touched.
    bool stick_held = false;
    bool shot_held = false;
    Vec2 tilt; ///< The stick's tilt, up to length 1.
    std::optional<Action> button_held;
};

} // namespace buckshot::input
