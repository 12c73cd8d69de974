#pragma once

#include "client/input/controls.hpp"
#include "client/screens/core/screen_stack.hpp"
#include "client/session/session_manager.hpp"

namespace buckshot::app {

ScreenPtr title_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls);
ScreenPtr coop_screen(ScreenStack& stack, SessionManager& sessions);
ScreenPtr saves_screen(ScreenStack& stack, const SessionManager& sessions, const route::Saves& route);
ScreenPtr host_screen(ScreenStack& stack, SessionManager& sessions, const std::optional<SavedRun>& saved_run);
ScreenPtr join_screen(ScreenStack& stack, SessionManager& sessions, const profile::Profile& profile,
                      const std::string& address);
/// These two are for a web page.
ScreenPtr page_join_screen(ScreenStack& stack, SessionManager& sessions, bool spectate);
ScreenPtr files_screen(ScreenStack& stack, const SessionManager& sessions);

ScreenPtr search_screen(ScreenStack& stack, SessionManager& sessions);
ScreenPtr achievements_screen(ScreenStack& stack, const profile::Profile& profile);
ScreenPtr credits_screen(ScreenStack& stack);
ScreenPtr scores_screen(ScreenStack& stack, const profile::Profile& profile, route::HighScores table);

} // namespace buckshot::app
