#include "client/input/control_names.hpp"

#include "client/input/layout_keys.hpp"
#include "common/base/utf8.hpp"

#include <SDL_keyboard.h>
#include <SDL_version.h>

#include <algorithm>

namespace buckshot::input {
namespace {

struct Name {
    Control control;
    const char* id;
    /// Indexed by PadFamily. An empty label falls back to the first.
    std::array<std::string_view, 3> labels;
};

/// Keys that are not listed here use SDL's names.
constexpr auto names = std::to_array<Name>({
    {{}, "", {""}},
    {key(SDL_SCANCODE_RETURN), "Return", {"ENTER"}},
    {pause_key, "Escape", {"ESC"}},
    {key(SDL_SCANCODE_LSHIFT), "Left Shift", {"SHIFT"}},
    {wheel_up, "Wheel Up", {"WHEEL UP"}},
    {wheel_down, "Wheel Down", {"WHEEL DOWN"}},
    {mouse(SDL_BUTTON_LEFT), "Mouse Left", {"LEFT CLICK"}},
    {mouse(SDL_BUTTON_MIDDLE), "Mouse Middle", {"MIDDLE CLICK"}},
    {mouse(SDL_BUTTON_RIGHT), "Mouse Right", {"RIGHT CLICK"}},
    {mouse(SDL_BUTTON_X1), "Mouse 4", {"MOUSE 4"}},
    {mouse(SDL_BUTTON_X2), "Mouse 5", {"MOUSE 5"}},
    {button(SDL_CONTROLLER_BUTTON_A), "Pad A", {"A", "CROSS"}},
    {button(SDL_CONTROLLER_BUTTON_B), "Pad B", {"B", "CIRCLE"}},
    {button(SDL_CONTROLLER_BUTTON_X), "Pad X", {"X", "SQUARE"}},
    {button(SDL_CONTROLLER_BUTTON_Y), "Pad Y", {"Y", "TRIANGLE"}},
    {button(SDL_CONTROLLER_BUTTON_BACK), "Pad Back", {"BACK", "SHARE", "MINUS"}},
    {pause_button, "Pad Start", {"START", "OPTIONS", "PLUS"}},
    {button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), "Pad LB", {"LB", "L1", "L"}},
    {button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), "Pad RB", {"RB", "R1", "R"}},
    {trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT), "Pad LT", {"LT", "L2", "ZL"}},
    {trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT), "Pad RT", {"RT", "R2", "ZR"}},
    {button(SDL_CONTROLLER_BUTTON_LEFTSTICK), "Pad LS", {"LS", "L3"}},
    {button(SDL_CONTROLLER_BUTTON_RIGHTSTICK), "Pad RS", {"RS", "R3"}},
    {button(SDL_CONTROLLER_BUTTON_DPAD_UP), "Pad Up", {"D-PAD UP"}},
    {button(SDL_CONTROLLER_BUTTON_DPAD_DOWN), "Pad Down", {"D-PAD DOWN"}},
    {button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), "Pad Left", {"D-PAD LEFT"}},
    {button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), "Pad Right", {"D-PAD RIGHT"}},
    {button(SDL_CONTROLLER_BUTTON_PADDLE1), "Pad P1", {"P1"}},
    {button(SDL_CONTROLLER_BUTTON_PADDLE2), "Pad P2", {"P2"}},
    {button(SDL_CONTROLLER_BUTTON_PADDLE3), "Pad P3", {"P3"}},
    {button(SDL_CONTROLLER_BUTTON_PADDLE4), "Pad P4", {"P4"}},
    {key(SDL_SCANCODE_NONUSBACKSLASH), "ISO Extra", {"<"}}, // Beside the left Shift; SDL has no name for it.
});

const Name* name_of(Control control) {
    const auto found = std::ranges::find(names, control, &Name::control);
    return found == names.end() ? nullptr : &*found;
}

bool is_key(Control control) {
    return control.type == ControlType::key && control.code > 0 && control.code < SDL_NUM_SCANCODES;
}

/// Leaves ß, µ and ÿ as they are, since their capitals are outside Latin-1 and the font lacks them.
char32_t capital(char32_t letter) {
    constexpr char32_t last_latin_1 = 0xFF;
    const char32_t upper = to_upper(letter);
    return letter <= last_latin_1 && upper > last_latin_1 ? letter : upper;
}

} // namespace

std::string control_id(Control control) {
    if (const Name* name = name_of(control)) {
        return name->id;
    }
    return is_key(control) ? SDL_GetScancodeName(static_cast<SDL_Scancode>(control.code)) : "";
}

std::optional<Control> find_control(std::string_view id) {
    const std::string text(id);
    for (const Name& name : names) {
        if (SDL_strcasecmp(name.id, text.c_str()) == 0) {
            return name.control;
        }
    }
    // SDL_GetScancodeFromName sets SDL's error for an unknown name. On a thread that SDL did not start, such
    // as the one that saves the settings, that leaks a buffer.
    for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
        const auto scancode = static_cast<SDL_Scancode>(code);
        if (SDL_strcasecmp(SDL_GetScancodeName(scancode), text.c_str()) == 0) {
            return key(scancode);
        }
    }
    return std::nullopt;
}

PadFamily family_of(SDL_GameControllerType type) {
    switch (type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadFamily::playstation;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadFamily::nintendo;
    default: return PadFamily::xbox;
    }
}

std::string control_label(Control control, PadFamily family) {
    if (const Name* name = name_of(control)) {
        const std::string_view own = name->labels[static_cast<std::size_t>(family)];
        return std::string(own.empty() ? name->labels[0] : own);
    }
    if (!is_key(control)) {
        return "";
    }
    // The layout is unknown until there is a window, and has no name for a dead key.
    const auto position = static_cast<SDL_Scancode>(control.code);
    const std::string printed =
        follows_layout(position) ? "" : SDL_GetKeyName(SDL_GetKeyFromScancode(position));
    std::u32string letters = decode_utf8(printed.empty() ? control_id(control) : printed);
    std::ranges::transform(letters, letters.begin(), capital);
    return encode_utf8(letters);
}

} // namespace buckshot::input
