#pragma once

#include <SDL_keyboard.h>

namespace buckshot::input {

// Most keys go by their position, so that WASD is a cross on any keyboard. Esc and the editing keys go by
// the meaning that the layout gives them, since people move those: Esc or Backspace to Caps Lock, for
// example.

/// Whether this is one of the keys that go by their meaning.
bool follows_layout(SDL_Scancode key);

/// The key that an event counts as.
SDL_Scancode key_of(const SDL_Keysym& pressed);

} // namespace buckshot::input
