#pragma once

#include "client/input/controls.hpp"
#include "client/screens/core/screen_stack.hpp"
#include "client/session/session_manager.hpp"

namespace buckshot::app {

ScreenPtr solo_setup_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls,
                            const MatchSettings& match);
/// On the range it is also the pause menu.
ScreenPtr loadout_screen(ScreenStack& stack, SessionManager& sessions, LocalIndex player);
ScreenPtr rules_screen(ScreenStack& stack, const SessionManager& sessions, const route::Rules& route);

/// Says over the range how to change or leave, and how any lobby behind it stands.
void draw_range_plate(ui::Gui& gui, const SessionManager& sessions, const input::Controls& controls);

} // namespace buckshot::app
