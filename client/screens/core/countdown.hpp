#pragma once

#include "client/session/game_session.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

/// If the game is about to go on without waiting for this player, says when, in the upper right corner.
void draw_countdown(ui::Gui& gui, const GameSession& session);

} // namespace buckshot::app
