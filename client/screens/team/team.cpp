#include "client/gfx/player_colors.hpp"
#include "client/screens/core/control_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/run_widgets.hpp"
#include "client/screens/team/team_screens.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

/// The one thing that most needs saying about a player, beside their name.
std::string_view seat_note(const LobbyPlayer& player, const GameClient& client) {
    if (player.bot) {
        return "bot";
    }
    if (const std::optional<LocalIndex> index = client.local_index(player.id)) {
        return *index == 0 ? "you" : "here";
    }
    if (player.muted || !player.connected) {
        return player.muted ? "muted" : "away";
    }
    return player.admin ? "admin" : "";
}

std::string seat_id(const LobbyPlayer& player) {
    return fmt::format("player_{}", static_cast<std::uint32_t>(player.id));
}

/// Returns true when it is pressed. A spectator has no hat, and can do nothing about themselves.
bool spectator_button(Gui& gui, Rect rect, const GameClient& client, const LobbyPlayer& spectator) {
    const Response response = tile(gui, seat_id(spectator), rect, spectator.id != client.self());
    const std::string_view note = seat_note(spectator, client);
    const TextStyle note_style{.color = spectator.muted ? theme::bad : theme::dim, .align = Align::right};
    cut_left(rect, 5);
    cut_right(rect, 5);
    if (gui.is_compact() && gui.font().width(spectator.name) + gui.font().width(note) + 2 > rect.w) {
        rect = {rect.x, rect.centre().y - Font::line_height, rect.w, 2 * Font::line_height};
        gui.draw().text(cut_bottom(rect, Font::line_height), note, note_style);
    } else {
        cut_right(rect, gui.draw().text(rect, note, note_style).w + 2);
    }
    gui.draw().text(rect, spectator.name);
    return response.activated;
}

/// Returns true when it is pressed.
bool seat_button(Gui& gui, Rect rect, const GameClient& client, const LobbyPlayer& player) {
    const Response response = tile(gui, seat_id(player), rect);
    DrawList& draw = gui.draw();
    const float opacity = player.connected ? 1 : 0.5F;
    const Color color = gfx::player_color(player.color_index).faded(opacity);
    cut_left(rect, 4);
    cut_right(rect, 5);
    const std::string_view note = seat_note(player, client);
    const Color note_color = player.muted ? theme::bad : theme::dim;
    const bool leads = player.id == client.lobby().leader;
    const int one_line_width = gui.font().width(player.name) + gui.font().width(note) + (leads ? 26 : 16);
    if (gui.is_compact() && one_line_width > rect.w) {
        // The tile is narrow but tall, so the name has a line to itself.
        cut_top(rect, rect.h / 2 - Font::line_height);
        draw.text(cut_top(rect, Font::line_height), player.name, {.color = color});
        rect.h = Font::line_height;
        draw_hat(draw, cut_left(rect, 14).centre() - Point{1, 0}, player.color_index, opacity);
        draw.text(cut_left(rect, leads ? 10 : 0), leads ? "★" : "", {.color = theme::accent});
        draw.text(rect, note, {.color = note_color});
        return response.activated;
    }
    draw_hat(draw, cut_left(rect, 14).centre() - Point{1, 0}, player.color_index, opacity);
    cut_right(rect, draw.text(rect, note, {.color = note_color, .align = Align::right}).w + 2);
    const Rect name =
        draw.text({rect.x, rect.y, rect.w - (leads ? 10 : 0), rect.h}, player.name, {.color = color});
    draw.text({name.right() + 3, rect.y, 10, rect.h}, leads ? "★" : "", {.color = theme::accent});
    return response.activated;
}

class TeamScreen : public Screen {
public:
    TeamScreen(ScreenStack& stack, SessionManager& sessions)
        : stack_(stack),
          sessions_(sessions),
          client_(sessions.session()->client),
          hosts_(sessions.session()->role == NetRole::host) {}

    void show(Gui& gui) override {
        const bool admin = may_ask_for(client_, ControlKind::ban);
        gui.begin_panel(admin ? "MANAGE THE GAME" : "THE TEAM",
                        gui.columns_width(client_.lobby().max_players > 8 ? 464 : 420));
        vote_rows(gui, client_);
        gui.begin_columns();
        seats(gui, admin);
        spectators(gui);
        gap(gui);
        gui.next_column();
        next_run(gui);
        run_controls(gui);
        if (admin) {
            admin_controls(gui);
        }
        gap(gui);
        chat_rows(gui, client_, gui.is_tall() ? 2 : 1);
        gui.end_columns();
        footer(gui);
    }

private:
    void footer(Gui& gui) const {
        const std::optional<IdentityKey>& key = client_.server_key();
        const std::string key_text = key ? "Server key " + fingerprint(*key) : "";
        if (gui.is_narrow()) {
            paragraph(gui, key_text, theme::dim);
        }
        gui.begin_footer();
        gap(gui);
        const std::vector<Rect> row = columns(gui.row(), {gui.is_narrow() ? 0 : 2, 1, 1});
        gui.draw().text(row[0], gui.is_narrow() ? "" : key_text, {.color = theme::dim});
        if (!client_.spectating() && button(gui, row[1], {"hat", "YOUR HAT"})) {
            stack_.open(route::Hat{});
        }
        if (back_button(gui, row[2])) {
            stack_.close();
        }
    }

    [[nodiscard]] int seat_count() const {
        return std::max<int>(client_.lobby().max_players, static_cast<int>(client_.lobby().players.size()));
    }

    /// Adds panel rows for `count` seats, and passes each one's number and rectangle to `show_seat`.
    template <typename ShowSeat>
    void seat_grid(Gui& gui, int count, ShowSeat show_seat) const {
        constexpr int max_rows = 4;
        const int compact_across = gui.row(0).w >= 240 ? 2 : 1;
        const int across =
            gui.is_compact() ? compact_across : std::max(2, (seat_count() + max_rows - 1) / max_rows);
        const int seat_height = gui.is_compact() ? gui.row_height() : (gui.is_tall() ? 18 : 15);
        Rect row;
        for (int seat = 0; seat < count; ++seat) {
            row = seat % across == 0 ? gui.row(seat_height + 2) : row;
            show_seat(static_cast<std::size_t>(seat),
                      column({row.x, row.y, row.w, row.h - 2}, seat % across, across));
        }
    }

    /// Empty seats are drawn too, so that the buttons below stay under the pointer as bots come and go.
    void seats(Gui& gui, bool admin) const {
        const std::vector<LobbyPlayer>& players = client_.lobby().players;
        paragraph(gui,
                  admin ? "Choose a player to mute, kick, ban or make the leader."
                        : "Choose a player to see what you can do.",
                  theme::dim);
        gui.row(2);
        seat_grid(gui, seat_count(), [&](std::size_t seat, Rect rect) {
            if (seat >= players.size()) {
                gui.draw().outline(rect, theme::stripe);
            } else if (seat_button(gui, rect, client_, players[seat])) {
                stack_.open(page_of(players[seat].id));
            }
        });
    }

    void spectators(Gui& gui) const {
        const std::vector<LobbyPlayer>& spectators = client_.lobby().spectators;
        if (spectators.empty()) {
            return;
        }
        paragraph(gui, "WATCHING", theme::dim);
        seat_grid(gui, static_cast<int>(spectators.size()), [&](std::size_t seat, Rect rect) {
            if (spectator_button(gui, rect, client_, spectators[seat])) {
                stack_.open(route::Teammate{spectators[seat].id});
            }
        });
    }

    [[nodiscard]] route::Route page_of(PlayerId player) const {
        const std::optional<LocalIndex> index = client_.local_index(player);
        if (!index) {
            return route::Teammate{player};
        }
        return *index == 0 ? route::Route(route::Hat{}) : route::Sofa{*index};
    }

    void next_run(Gui& gui) const {
        const Lobby& lobby = client_.lobby();
        const bool playing = lobby.phase == MatchPhase::playing;
        // A saved campaign is given up with NEW RUN, and not by a touch on the mode.
        if (!may_choose_mode(lobby, client_.self()) || (lobby.resume && !playing)) {
            return;
        }
        RunRules rules = RunRules::of(lobby);
        bool changed = mode_row(gui, rules.mode, playing ? "MODE OF THE NEXT RUN" : "MODE");
        if (def(lobby.mode).has_difficulty) {
            changed = level_row(gui, sessions_, rules) || changed;
        } else {
            gui.draw().wrapped_text(gui.row(), def(lobby.mode).description,
                                    {.color = theme::dim, .align = Align::centre});
        }
        if (changed) {
            choose_rules(*sessions_.session(), rules);
        }
        gap(gui);
    }

    void run_controls(Gui& gui) const {
        const Lobby& lobby = client_.lobby();
        const bool playing = lobby.phase == MatchPhase::playing;
        const Control hold{lobby.held ? ControlKind::release_start : ControlKind::hold_start};
        const Control wait = playing ? pause_control(lobby) : hold;
        if (may_ask_for(client_, wait.kind)) {
            const Rect row = gui.row();
            control_button(stack_, client_, gui, column(row, 0, 2), wait);
            control_button(stack_, client_, gui, column(row, 1, 2),
                           {playing ? ControlKind::restart : ControlKind::force_start});
        }
    }

    void admin_controls(Gui& gui) const {
        const std::vector<Rect> row = button_row(
            gui,
            {{"ADD A BOT"}, {"REMOVE BOT"}, {"LIFT A BAN", hosts_ ? 1 : 2}, {"INVITE…", hosts_ ? 1 : 0}});
        control_button(stack_, client_, gui, row[0], {ControlKind::add_bot});
        control_button(stack_, client_, gui, row[1], {ControlKind::remove_bot});
        if (button(gui, row[2], {"bans", "LIFT A BAN"})) {
            stack_.open(route::Bans{});
        }
        if (hosts_ && button(gui, row[3], {"invite", "INVITE…"})) {
            stack_.open(route::Invite{});
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    GameClient& client_;
    bool hosts_;
};

} // namespace

ScreenPtr team_screen(ScreenStack& stack, SessionManager& sessions) {
    return std::make_unique<TeamScreen>(stack, sessions);
}

} // namespace buckshot::app
