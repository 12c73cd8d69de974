#pragma once

#include "client/input/controls.hpp"
#include "client/screens/core/screen_stack.hpp"
#include "client/session/session_manager.hpp"

namespace buckshot::app {

ScreenPtr options_screen(ScreenStack& stack, SessionManager& sessions, profile::Profile& profile);
ScreenPtr bindings_screen(ScreenStack& stack, profile::Profile& profile, input::Controls& controls,
                          const input::InputFrame& frame);

} // namespace buckshot::app
