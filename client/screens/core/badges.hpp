#pragma once

#include "client/session/game_session.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

/// Says in the corners of a menu what the game is doing behind it: a countdown or a held start at the
/// right, and a vote that waits for this player at the left. They go at the top, unless the HUD is there.
/// On a compact screen a panel leaves no corner free, so the more urgent one covers the panel's title.
void draw_badges(ui::Gui& gui, const GameSession& session);

} // namespace buckshot::app
