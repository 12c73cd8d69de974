#pragma once

#include "client/input/controls.hpp"
#include "client/screens/core/screen_stack.hpp"
#include "client/session/session_manager.hpp"

namespace buckshot::app {

/// Shown while joining or rejoining.
ScreenPtr waiting_screen(SessionManager& sessions);
/// Says why a session ended, before or after the player was `admitted`.
ScreenPtr disconnected_screen(ScreenStack& stack, bool admitted, const std::string& message);
/// Offers to watch a game that has no free place. The session that ended for that reason must still exist,
/// but need not outlive the screen.
ScreenPtr full_server_screen(ScreenStack& stack, SessionManager& sessions);
/// Asks whether to send the password to a server whose key has changed. The session that ended for that
/// reason must still exist, but need not outlive the screen.
ScreenPtr changed_key_screen(ScreenStack& stack, SessionManager& sessions, const profile::Profile& profile);
ScreenPtr lobby_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls);

} // namespace buckshot::app
