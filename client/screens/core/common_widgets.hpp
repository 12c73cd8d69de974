#pragma once

#include "client/input/controls.hpp"
#include "client/screens/core/screen_stack.hpp"
#include "client/session/session_manager.hpp"
#include "client/ui/text_field.hpp"
#include "client/ui/widgets.hpp"
#include "common/base/utf8.hpp"

namespace buckshot::app {

// Widgets that more than one screen uses.

/// How long a panel that interrupts a fight ignores input, so that a press meant as a shot cannot dismiss it.
inline constexpr Duration input_delay = 1s;

inline constexpr int lone_button_width = 140;

inline constexpr ui::TextField name_field{{"name", "NAME"}, max_name_length};

/// Shows the menu controls of the device that `player` last used, along the bottom edge, and how to join
/// if a free gamepad can.
void show_menu_prompts(const input::Controls& controls, LocalIndex player, ui::Gui& gui);
/// Prompts for moving, aiming and shooting with the device last used.
std::vector<ui::Prompt> how_to_play(const input::Controls& controls);

/// A row that closes the screen. It stays in view when the panel scrolls.
void back_row(ScreenStack& stack, ui::Gui& gui);
/// A row that edits a local player's name. `draft` holds it during the edit.
void name_row(SessionManager& sessions, ui::Gui& gui, std::string& draft, LocalIndex player = 0);
/// Returns true when `mode` has changed.
bool mode_row(ui::Gui& gui, Mode& mode, std::string_view label = "MODE");
std::string difficulty_title(Difficulty difficulty);
/// "act 2, wave 7", or "act 2, after wave 7" for a lull.
std::string describe(const ResumePoint& point);

/// The caption of the button that ends the session.
std::string_view leave_label(NetRole role);
/// Ends the session. If that would end the game for other people, it asks first.
void ask_to_leave(ScreenStack& stack, SessionManager& sessions);
/// Says whose game ends when this player leaves. Empty if nobody's does.
std::string consequence_of_leaving(const GameSession& session);
/// "Ann, Bo and Cy", or "Ann, Bo and 5 others". There must be at least one.
std::string list_names(std::span<const std::string> names);
/// A button that ends the session. Going back only focuses it, so that one Esc too many does not end a game.
void leave_button(ScreenStack& stack, SessionManager& sessions, ui::Gui& gui, ui::Rect rect);

} // namespace buckshot::app
