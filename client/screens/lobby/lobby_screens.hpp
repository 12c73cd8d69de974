#pragma once

#include "client/screens/core/screen_stack.hpp"
#include "client/session/session_manager.hpp"

namespace buckshot::app {

/// Shown while joining or rejoining.
ScreenPtr waiting_screen(SessionManager& sessions);
/// Says why a session ended, before or after the player was `admitted`.
ScreenPtr disconnected_screen(ScreenStack& stack, bool admitted, const std::string& message);
ScreenPtr lobby_screen(ScreenStack& stack, SessionManager& sessions);

} // namespace buckshot::app
