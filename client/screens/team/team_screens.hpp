#pragma once

#include "client/input/controls.hpp"
#include "client/screens/core/screen_stack.hpp"
#include "client/session/session_manager.hpp"

namespace buckshot::app {

/// The people at this machine, starting with `player`: their names, their hats, and leaving. It needs no
/// session, and closes when the player that it shows has gone.
ScreenPtr sofa_screen(ScreenStack& stack, SessionManager& sessions, input::Controls& controls,
                      LocalIndex player);

// Each of these shows only what the player has the authority for. `session` must outlive the screen.

/// Everyone on the server, any vote, and the controls for the run.
ScreenPtr team_screen(ScreenStack& stack, SessionManager& sessions);
/// What can be done about one player or spectator at another machine. It closes if they leave.
ScreenPtr teammate_screen(ScreenStack& stack, GameSession& session, PlayerId player);
ScreenPtr hat_screen(ScreenStack& stack, GameSession& session);
ScreenPtr bans_screen(ScreenStack& stack, GameSession& session);
/// These three are for the host. `page` is null on the desktop.
ScreenPtr link_screen(ScreenStack& stack, GameSession& session, Page* page);
ScreenPtr invite_screen(ScreenStack& stack, GameSession& session);
ScreenPtr addresses_screen(ScreenStack& stack, const GameSession& session);

} // namespace buckshot::app
