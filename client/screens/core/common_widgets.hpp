#pragma once

#include "client/input/controls.hpp"
#include "client/screens/core/screen_stack.hpp"
#include "client/session/session_manager.hpp"
#include "client/ui/text_field.hpp"
#include "client/ui/widgets.hpp"
#include "common/base/utf8.hpp"

namespace buckshot::app {

// Pieces that more than one screen shows.

/// How long a card that interrupts a fight takes no input, so that a shot cannot dismiss it.
inline constexpr Duration input_delay = 1s;

inline constexpr int lone_button_width = 140;

inline constexpr ui::TextField name_field{{"name", "NAME"}, max_name_length};

/// Along the bottom edge: how to work a menu with the device last used.
void show_menu_prompts(const input::Controls& controls, ui::Gui& gui);
/// How to move, aim and shoot with that device.
std::vector<ui::Prompt> how_to_play(const input::Controls& controls);

/// A row that closes the screen.
void back_row(ScreenStack& stack, ui::Gui& gui);
/// A row that edits the player's name. `draft` holds it during the edit.
void name_row(SessionManager& sessions, ui::Gui& gui, std::string& draft);
/// Returns true when `mode` has changed.
bool mode_row(ui::Gui& gui, Mode& mode);
/// Returns true when `difficulty` has changed.
bool difficulty_row(ui::Gui& gui, Difficulty& difficulty);
std::string difficulty_title(Difficulty difficulty);
/// Where a recovery point lies: "act 2, after wave 7".
std::string describe_recovery_point(int wave);

/// What ending a stay is called.
std::string_view leave_label(NetRole role);
/// Ends the stay. Going back only moves the focus here, so that one Esc too many does not end a game.
void leave_button(SessionManager& sessions, ui::Gui& gui, ui::Rect rect);

} // namespace buckshot::app
