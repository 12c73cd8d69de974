#pragma once

#include "client/app/shell.hpp"
#include "client/ui/text_field.hpp"
#include "client/ui/widgets.hpp"
#include "common/base/text.hpp"

namespace buckshot::app {

// Pieces that more than one screen shows.

/// How long a card that interrupts a fight takes no input, so that a shot cannot dismiss it.
inline constexpr Duration settling_time = 1s;
/// How long a line of chat stays over a run.
inline constexpr Duration chat_lifetime = 10s;

inline constexpr int lone_button_width = 140;

inline constexpr ui::TextField name_field{"NAME", max_name_length};
inline constexpr ui::TextField chat_field{"SAY", max_chat_length, "something to the team"};

/// Along the bottom edge: how to work a menu with the device last used.
void show_menu_prompts(const Shell& shell, ui::Gui& gui);
/// How to move, aim and shoot with that device.
std::vector<ui::Prompt> how_to_play(Shell& shell);

/// A row that closes the screen.
void back_row(Shell& shell, ui::Gui& gui);
/// A row that edits the player's name. `draft` holds it during the edit.
void name_row(Shell& shell, ui::Gui& gui, std::string& draft);
/// Returns true when `mode` has changed.
bool mode_row(ui::Gui& gui, Mode& mode);
/// Returns true when `difficulty` has changed.
bool difficulty_row(ui::Gui& gui, Difficulty& difficulty);
std::string difficulty_title(Difficulty difficulty);
/// Where a recovery point lies: "act 2, after wave 7".
std::string resume_place(int wave);
/// What a host should tell their friends.
void invitation(ui::Gui& gui, std::span<const Endpoint> addresses);

/// Says nothing if `text` is blank.
void say(Session& session, std::string_view text);
/// The last `count` lines of chat since `since`, wrapped to the width of `last_line` and rising from it.
void draw_chat(ui::Gui& gui, const Session& session, ui::Rect last_line, int count,
               Instant since = Instant::min());

/// The mode and difficulty of the next run, which the leader may change.
void next_mode_row(ui::Gui& gui, Session& session);
/// The button of a ready check, which also counts down to the start.
void ready_button(Shell& shell, ui::Gui& gui, ui::Rect rect, std::string_view label);

/// What starts the next run: CONTINUE if it goes on from a recovery point, or else `usual`.
std::string_view start_label(const Lobby& lobby, std::string_view usual);
/// Whether this player may drop the recovery point, with `new_run_button`.
bool may_start_afresh(const Session& session);
void new_run_button(ui::Gui& gui, ui::Rect rect, Session& session);

/// What ending a stay is called.
std::string_view leave_label(Role role);
/// Ends the stay. Going back only moves the focus here, so that one Esc too many does not end a game.
void leave_button(Shell& shell, ui::Gui& gui, ui::Rect rect);

void draw_hat(ui::DrawList& draw, ui::Point centre, ui::Color color);

struct RosterColumn {
    std::string_view heading;
    std::string (*value)(const LobbyPlayer&);
};

/// A table of players, with who leads and who is ready, and `columns` from right to left.
/// A long one is split into two side by side.
void roster(ui::Gui& gui, const Lobby& lobby, std::span<const RosterColumn> columns);
/// Wide enough for a roster.
int team_card_width(const ui::Gui& gui, const Lobby& lobby);
/// Whether the screen has little room left beside a roster.
bool crowded(const ui::Gui& gui, const Lobby& lobby);
/// Rows of the card that show the last `lines` of chat.
void chat_rows(ui::Gui& gui, const Session& session, int lines);

} // namespace buckshot::app
