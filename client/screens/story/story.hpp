#pragma once

#include "client/input/controls.hpp"
#include "client/screens/core/screen_stack.hpp"

namespace buckshot::app {

/// The campaign's opening slides and its controls.
ScreenPtr intro_screen(ScreenStack& stack, const input::Controls& controls);
/// The slides that follow a campaign victory.
ScreenPtr ending_screen(ScreenStack& stack, const input::Controls& controls, bool without_companion);

} // namespace buckshot::app
