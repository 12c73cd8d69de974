#include "client/input/layout_keys.hpp"

#include <algorithm>
#include <array>

namespace buckshot::input {
namespace {

struct LayoutKey {
    SDL_Keycode meaning;
    SDL_Scancode usual_position;
};

constexpr auto layout_keys = std::to_array<LayoutKey>({
    {SDLK_ESCAPE, SDL_SCANCODE_ESCAPE},
    {SDLK_CAPSLOCK, SDL_SCANCODE_CAPSLOCK},
    {SDLK_RETURN, SDL_SCANCODE_RETURN},
    {SDLK_KP_ENTER, SDL_SCANCODE_KP_ENTER},
    {SDLK_TAB, SDL_SCANCODE_TAB},
    {SDLK_BACKSPACE, SDL_SCANCODE_BACKSPACE},
    {SDLK_DELETE, SDL_SCANCODE_DELETE},
    {SDLK_INSERT, SDL_SCANCODE_INSERT},
    {SDLK_HOME, SDL_SCANCODE_HOME},
    {SDLK_END, SDL_SCANCODE_END},
    {SDLK_UP, SDL_SCANCODE_UP},
    {SDLK_DOWN, SDL_SCANCODE_DOWN},
    {SDLK_LEFT, SDL_SCANCODE_LEFT},
    {SDLK_RIGHT, SDL_SCANCODE_RIGHT},
});

} // namespace

bool follows_layout(SDL_Scancode key) {
    return std::ranges::count(layout_keys, key, &LayoutKey::usual_position) > 0;
}

SDL_Scancode key_of(const SDL_Keysym& pressed) {
    if (const auto row = std::ranges::find(layout_keys, pressed.sym, &LayoutKey::meaning);
        row != layout_keys.end()) {
        return row->usual_position;
    }
    // The code of a key that types nothing is its usual position, with a flag.
    const bool types_nothing = (pressed.sym & SDLK_SCANCODE_MASK) != 0;
    const SDL_Keycode code = pressed.sym & ~SDLK_SCANCODE_MASK;
    if (!follows_layout(pressed.scancode) || code == SDLK_UNKNOWN) {
        return pressed.scancode;
    }
    // The layout has put something else here, such as Ctrl on Caps Lock.
    return types_nothing && code < SDL_NUM_SCANCODES ? static_cast<SDL_Scancode>(code) : SDL_SCANCODE_UNKNOWN;
}

} // namespace buckshot::input
