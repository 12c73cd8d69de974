#pragma once

#include "client/input/bindings.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_mouse.h>
#include <SDL_scancode.h>

namespace buckshot::input {

constexpr Control key(SDL_Scancode code) {
    return {ControlType::key, code};
}

constexpr Control mouse(int code) {
    return {ControlType::mouse, code};
}

constexpr Control button(SDL_GameControllerButton code) {
    return {ControlType::pad_button, code};
}

constexpr Control trigger(SDL_GameControllerAxis code) {
    return {ControlType::pad_axis, code};
}

inline constexpr Control wheel_up{ControlType::wheel, 1};
inline constexpr Control wheel_down{ControlType::wheel, -1};
inline constexpr Control pause_key = key(SDL_SCANCODE_ESCAPE);
inline constexpr Control pause_button = button(SDL_CONTROLLER_BUTTON_START);

constexpr bool always_pauses(Control control) {
    return control == pause_key || control == pause_button;
}

constexpr bool on_pad(Control control) {
    return control.type == ControlType::pad_button || control.type == ControlType::pad_axis;
}

/// A press or release of a control.
struct ButtonEvent {
    Control control;
    bool down = false;
};

/// The brand of a pad, which decides the labels of its buttons.
enum class PadFamily : std::uint8_t { xbox, playstation, nintendo };

PadFamily family_of(SDL_GameControllerType type);

/// The control's name in capitals, as printed on the player's own keyboard or pad.
std::string control_label(Control control, PadFamily family);

} // namespace buckshot::input
