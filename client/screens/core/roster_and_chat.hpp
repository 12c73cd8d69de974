#pragma once

#include "client/screens/core/common_widgets.hpp"

namespace buckshot::app {

// Who is playing, and what they say.

/// How long a line of chat stays over a run.
inline constexpr Duration chat_lifetime = 10s;
inline constexpr ui::TextField chat_field{{"say", "SAY"}, max_chat_length, "something to the team"};

/// What a host should tell their friends.
void show_join_address(ui::Gui& gui, std::span<const Endpoint> addresses);

/// Says nothing if `text` is blank.
void say(GameClient& client, std::string_view text);
/// The last `count` lines of chat since `since`, wrapped to the width of `last_line` and rising from it.
void draw_chat(ui::Gui& gui, const GameClient& client, ui::Rect last_line, int count,
               Instant since = Instant::min());

void draw_hat(ui::DrawList& draw, ui::Point centre, ui::Color color);

struct RosterColumn {
    std::string_view heading;
    std::string (*value)(const LobbyPlayer&);
};

/// A table of players, with who leads and who is ready, and `columns` from right to left.
/// A long one is split into two side by side.
void roster(ui::Gui& gui, const Lobby& lobby, std::span<const RosterColumn> columns);
/// Wide enough for a roster.
int roster_panel_width(const ui::Gui& gui, const Lobby& lobby);
/// Whether the screen has little room left beside a roster.
bool crowded(const ui::Gui& gui, const Lobby& lobby);
/// Rows of the card that show the last `lines` of chat.
void chat_rows(ui::Gui& gui, const GameClient& client, int lines);

} // namespace buckshot::app
