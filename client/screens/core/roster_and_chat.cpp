#include "client/screens/core/roster_and_chat.hpp"

#include "client/gfx/hats.hpp"
#include "client/gfx/player_colors.hpp"
#include "client/net/chat_commands.hpp"

#include <fmt/format.h>

namespace buckshot::app {

using namespace ui;

namespace {

constexpr std::size_t max_unsplit_roster = 6;
constexpr int min_split_width = 440;

Rect cut_column(Gui& gui, Rect& rect, const RosterColumn& column) {
    const int roomy_gap = rect.w > 300 ? 20 : 14;
    const int gap = gui.is_narrow() ? 6 : roomy_gap;
    return cut_right(rect, std::max(gui.font().width(column.heading) + gap, column.min_width));
}

void roster_heading(Gui& gui, Rect rect, std::span<const RosterColumn> columns, std::string_view title) {
    const TextStyle style{.color = theme::dim, .align = Align::right};
    cut_right(rect, 16);
    for (const RosterColumn& column : columns) {
        gui.draw().text(cut_column(gui, rect, column), column.heading, style);
    }
    cut_left(rect, 2);
    gui.draw().text(rect, title, {.color = theme::dim});
}

/// Whether every name fits beside the columns, in a row of `width`.
bool names_fit(Gui& gui, const Lobby& lobby, std::span<const RosterColumn> columns, int width) {
    Rect rect{.w = width};
    cut_right(rect, 16);
    for (const RosterColumn& column : columns) {
        cut_column(gui, rect, column);
    }
    cut_left(rect, 14);
    return std::ranges::all_of(
        lobby.players, [&](const LobbyPlayer& player) { return gui.font().width(player.name) <= rect.w; });
}

void roster_line(Gui& gui, Rect rect, std::span<const RosterColumn> columns, const LobbyPlayer& player,
                 bool is_leader) {
    DrawList& draw = gui.draw();
    // A row that is twice the usual height has the name on a line above the figures.
    const Rect name_line = cut_top(rect, rect.h > Font::line_height + 1 ? rect.h / 2 : 0);
    const Rect tick = cut_right(rect, 16);
    draw.outline({tick.x + 5, tick.centre().y - 4, 9, 9}, player.ready ? theme::none : theme::border);
    draw.text(tick, player.ready ? "✓" : "", {.color = theme::good, .align = Align::right});
    for (const RosterColumn& column : columns) {
        draw.text(cut_column(gui, rect, column), column.value(player), {.align = Align::right});
    }
    rect = name_line.h > 0 ? name_line : rect;
    const Color color = player.connected ? gfx::player_color(player.color_index) : theme::border;
    draw_hat(draw, cut_left(rect, 14).centre() - Point{1, 0}, player.color_index,
             player.connected ? 1 : 0.4F);
    cut_left(rect, draw.text(rect, player.name, {.color = color}).w + 3);
    if (is_leader && rect.w >= gui.font().width("★")) {
        draw.text(rect, "★", {.color = theme::accent});
    }
}

} // namespace

void say(GameClient& client, std::string_view text) {
    if (!trim(text).empty()) {
        submit_chat(client, text);
    }
}

void draw_chat(Gui& gui, const GameClient& client, Rect last_line, int count, Instant since) {
    for (auto message = client.chat().rbegin();
         message != client.chat().rend() && message->received >= since && count > 0; ++message) {
        const std::string speaker = message->from == PlayerId::none ? "" : message->name + ":";
        const std::vector<std::string> lines =
            gui.font().wrapped(speaker.empty() ? message->text : speaker + " " + message->text, last_line.w);
        const LobbyPlayer* player = client.lobby().find(message->from);
        const int shown = std::min(static_cast<int>(lines.size()), count);
        count -= shown;
        last_line.y -= shown * last_line.h;
        Rect line = last_line;
        for (std::size_t i = lines.size() - static_cast<std::size_t>(shown); i < lines.size(); ++i) {
            line.y += line.h;
            gui.draw().fill({line.x - 2, line.y, gui.font().width(lines[i]) + 5, line.h},
                            theme::black.faded(0.55F));
            gui.draw().text(line, lines[i], {.color = speaker.empty() ? theme::dim : theme::bright});
            if (i == 0 && player != nullptr) {
                gui.draw().text(line, speaker, {.color = gfx::player_color(player->color_index)});
            }
        }
    }
}

void draw_hat(DrawList& draw, Point centre, int color_index, float opacity, int size) {
    draw.sprite(centre, gfx::hat_picture(color_index), opacity, size);
}

void roster(Gui& gui, const Lobby& lobby, std::span<const RosterColumn> columns,
            std::span<const PlayerId> marked) {
    const int count = static_cast<int>(lobby.players.size());
    const int halves = lobby.players.size() > max_unsplit_roster && gui.row(0).w >= min_split_width ? 2 : 1;
    const int rows = (count + halves - 1) / halves;
    const int height = gui.is_tall() && !gui.has_two_columns() ? 13 : 10;
    const bool two_lines =
        gui.is_compact() && !names_fit(gui, lobby, columns, column(gui.row(0), 0, halves).w);
    const int pitch = two_lines ? 20 : height;
    const Rect heading = gui.row(height);
    const Rect table = gui.row(rows * pitch);
    for (int half = 0; half < halves; ++half) {
        roster_heading(gui, column(heading, half, halves), columns,
                       half == 0 ? fmt::format("{} OF {}", count, lobby.max_players) : "");
    }
    for (int i = 0; i < count; ++i) {
        const LobbyPlayer& player = lobby.players[static_cast<std::size_t>(i)];
        const Rect rect = column({table.x, table.y + i % rows * pitch, table.w, pitch}, i / rows, halves);
        const Color stripe = i % rows % 2 == 0 ? theme::stripe : theme::none;
        gui.draw().fill(rect, std::ranges::count(marked, player.id) > 0 ? theme::highlight : stripe);
        roster_line(gui, rect, columns, player, player.id == lobby.leader);
    }
}

bool is_long_roster(const Lobby& lobby) {
    return lobby.players.size() > max_unsplit_roster;
}

int roster_panel_width(const Gui& gui, const Lobby& lobby) {
    return gui.columns_width(is_long_roster(lobby) ? 580 : 430);
}

bool crowded(const Gui& gui, const Lobby& lobby) {
    return !gui.is_compact() && !gui.is_tall() && lobby.players.size() > 4;
}

void chat_rows(Gui& gui, const GameClient& client, int lines) {
    const Rect log = gui.row(lines * Font::line_height + 2);
    gui.draw().rounded_rect(log, theme::black);
    draw_chat(gui, client, {log.x + 4, log.bottom() - Font::line_height - 1, log.w - 8, Font::line_height},
              lines);
}

} // namespace buckshot::app
