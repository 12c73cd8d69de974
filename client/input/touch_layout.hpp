#pragma once

#include "client/input/bindings.hpp"
#include "client/view/abilities.hpp"

namespace buckshot::input {

/// Where the touch controls are drawn. Their hit areas are somewhat larger.
struct TouchLayout {
    Aabb stick; ///< The square frame.
    Aabb shot;
    Aabb pause;

    /// The rectangle of the stick's knob, for a tilt of up to length 1.
    [[nodiscard]] Aabb knob(Vec2 tilt) const;
};

/// The layout grows with the screen, so `screen` may be in any unit: window points or art pixels.
TouchLayout touch_layout(Vec2 screen);

/// A button above SHOT, shown only while the player has its ability.
struct TouchButton {
    Action action;
    bool Abilities::* ability;
    std::string_view caption;
    /// `corner` is relative to the screen's lower right. It and `side` are fractions of the shorter side.
    Vec2 corner;
    float side;

    [[nodiscard]] Aabb rect(Vec2 screen) const;
};

inline constexpr auto touch_buttons = std::to_array<TouchButton>({
    {Action::dodge, &Abilities::dodge, "ROLL", {-0.21F, -0.41F}, 0.14F},
    {Action::ghost, &Abilities::ghost, "GHOST", {-0.39F, -0.31F}, 0.125F},
    {Action::swap, &Abilities::swap, "SWAP", {-0.37F, -0.465F}, 0.125F},
    {Action::narrow, &Abilities::choke, "><", {-0.225F, -0.53F}, 0.085F},
    {Action::widen, &Abilities::choke, "<>", {-0.12F, -0.53F}, 0.085F},
});

struct TouchState {
    bool seen = false; ///< Whether the screen has ever been touched.
    bool stick_held = false;
    bool shot_held = false;
    Vec2 tilt; ///< The stick's tilt, up to length 1.
    std::optional<Action> button_held;
};

} // namespace buckshot::input
