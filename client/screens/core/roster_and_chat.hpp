#pragma once

#include "client/screens/core/common_widgets.hpp"

namespace buckshot::app {

// Widgets for the player list and the chat.

/// How long a line of chat stays on the screen during a run.
inline constexpr Duration chat_lifetime = 10s;
inline constexpr ui::TextField chat_field{.label = {"say", "SAY"},
                                          .max_characters = max_chat_length,
                                          .placeholder = "something to the team, or /help",
                                          .holds_draft = true};

/// Sends a chat message or runs a /command, unless `text` is blank.
void say(GameClient& client, std::string_view text);
/// Draws the last `count` lines of chat received since `since`, upward from `last_line` and wrapped to it.
void draw_chat(ui::Gui& gui, const GameClient& client, ui::Rect last_line, int count,
               Instant since = Instant::min());

/// Draws a player's hat, `size` times as large as `gfx::hat_area`.
void draw_hat(ui::DrawList& draw, ui::Point centre, int color_index, float opacity = 1, int size = 1);

struct RosterColumn {
    std::string_view heading;
    std::string (*value)(const LobbyPlayer&);
    int min_width = 0; ///< For values that are wider than the heading.
};

/// A table of players, with who leads and who is ready, and `columns` from right to left.
/// A long table is split into two halves, side by side, if the panel is wide enough. The rows of the
/// `marked` players stand out.
void roster(ui::Gui& gui, const Lobby& lobby, std::span<const RosterColumn> columns,
            std::span<const PlayerId> marked = {});
/// Whether the roster is long enough to be split.
bool is_long_roster(const Lobby& lobby);
/// The width of a panel that holds a roster.
int roster_panel_width(const ui::Gui& gui, const Lobby& lobby);
/// Whether the roster leaves little height for the panel's other rows. A compact screen scrolls instead.
bool crowded(const ui::Gui& gui, const Lobby& lobby);
/// Panel rows that show the last `lines` of chat.
void chat_rows(ui::Gui& gui, const GameClient& client, int lines);

} // namespace buckshot::app
