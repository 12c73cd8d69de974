#pragma once

#include "client/screens/core/screen_stack.hpp"
#include "client/session/session_manager.hpp"
#include "client/ui/widgets.hpp"

namespace buckshot::app {

// Widgets that choose and start the next run, in the lobby and after a game over.

/// The mode and difficulty of the next run, which the leader or an admin may change.
void next_mode_row(ui::Gui& gui, SessionManager& sessions);
/// Opens the next run's twists and seed. Its caption says if there is a seed.
void rules_button(ScreenStack& stack, GameSession& session, ui::Gui& gui, ui::Rect rect);
/// The button of a ready check.
void ready_button(ScreenStack& stack, SessionManager& sessions, ui::Gui& gui, ui::Rect rect, ui::Label label);

/// The start button's caption: CONTINUE if the next run resumes a saved one, or else `fallback`.
std::string_view start_label(const Lobby& lobby, std::string_view fallback);
/// Whether this player may use `new_run_button` to start afresh instead of resuming the saved run.
bool can_start_new_run(const GameClient& client);
void new_run_button(ScreenStack& stack, GameSession& session, ui::Gui& gui, ui::Rect rect);

} // namespace buckshot::app
