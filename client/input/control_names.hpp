#pragma once

#include "client/input/bindings.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>

namespace buckshot::input {

constexpr Control key(SDL_Scancode code) {
    return {Source::key, code};
}

constexpr Control mouse(int code) {
    return {Source::mouse, code};
}

constexpr Control button(SDL_GameControllerButton code) {
    return {Source::pad_button, code};
}

constexpr Control trigger(SDL_GameControllerAxis code) {
    return {Source::pad_axis, code};
}

inline constexpr Control wheel_up{Source::wheel, 1};
inline constexpr Control wheel_down{Source::wheel, -1};
inline constexpr Control pause_key = key(SDL_SCANCODE_ESCAPE);
inline constexpr Control pause_button = button(SDL_CONTROLLER_BUTTON_START);

constexpr bool always_pauses(Control control) {
    return control == pause_key || control == pause_button;
}

constexpr bool on_pad(Control control) {
    return control.source == Source::pad_button || control.source == Source::pad_axis;
}

/// A control going down or coming up.
struct Edge {
    Control control;
    bool down = false;
};

/// Whose names are printed on a pad's buttons.
enum class PadFamily : std::uint8_t { xbox, playstation, nintendo };

PadFamily family_of(SDL_GameControllerType type);

/// In capitals, as printed on the player's own keyboard or pad.
std::string control_label(Control control, PadFamily family);

} // namespace buckshot::input
