#pragma once

#include "client/screens/screen_manager.hpp"

namespace buckshot::app {

// Before a stay.

ScreenPtr title_screen();
/// Asks how hard `match` should be, and begins it solo.
ScreenPtr difficulty_screen(const MatchSettings& match);
ScreenPtr achievements_screen();
ScreenPtr coop_screen();
ScreenPtr host_screen(const ListenSettings& defaults);
/// With an `address`, it asks for that server's password.
ScreenPtr join_screen(std::string address, std::string password);
ScreenPtr search_screen();
ScreenPtr credits_screen();

// One for each stage of a stay.

/// While joining or rejoining.
ScreenPtr waiting_screen();
ScreenPtr lobby_screen();
ScreenPtr play_screen();
/// Stores the run's score at once, if it has earned a place.
ScreenPtr game_over_screen(ScreenManager& screens);
/// Says why a stay ended, before or after the player was `admitted`.
ScreenPtr disconnected_screen(bool admitted, std::string message);

// Over a run.

ScreenPtr pause_screen();
/// A player who opened it `by_pointer` is offered the on-screen keyboard.
ScreenPtr chat_screen(bool by_pointer);

// From anywhere.

/// The campaign's opening slides and its controls.
ScreenPtr intro_screen(ScreenManager& screens);
/// Whether this player has yet to see them, and is in no hurry.
bool should_show_intro(ScreenManager& screens);
/// The slides that come before the screen of `phase`, if any: the opening once, and the ending after a win.
ScreenPtr story_due(ScreenManager& screens, SessionPhase phase);
ScreenPtr options_screen();
ScreenPtr bindings_screen();
/// `rank` is lit up.
ScreenPtr scores_screen(Mode mode, bool coop, std::optional<std::size_t> rank = std::nullopt);

} // namespace buckshot::app
