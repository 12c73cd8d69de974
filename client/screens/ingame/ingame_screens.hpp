#pragma once

#include "client/input/controls.hpp"
#include "client/screens/choice/choices.hpp"
#include "client/screens/core/screen_stack.hpp"
#include "client/session/session_manager.hpp"

namespace buckshot::app {

ScreenPtr play_screen(ScreenStack& stack, SessionManager& sessions, profile::Profile& profile,
                      const input::Controls& controls, const input::InputFrames& frames, Choices& choices);
ScreenPtr chat_screen(ScreenStack& stack, SessionManager& sessions, bool by_pointer);
ScreenPtr pause_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls,
                       LocalIndex opened_by);
ScreenPtr game_over_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls);

} // namespace buckshot::app
