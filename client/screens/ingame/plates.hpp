#pragma once

#include "client/net/game_client.hpp"
#include "client/ui/gui.hpp"

namespace buckshot::app {

// Notices that are drawn over a run, and take no input. `menu_key` names the control that opens the pause
// menu, and is empty for touch.

/// Shows a pause for everyone, and the countdown that ends it.
void draw_pause_plate(ui::Gui& gui, const GameClient& client, const std::string& menu_key);
/// Shows any vote in progress.
void draw_vote_plate(ui::Gui& gui, const GameClient& client, const std::string& menu_key);

} // namespace buckshot::app
