#include "client/screens/core/control_widgets.hpp"
#include "client/screens/core/invite_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/run_widgets.hpp"
#include "client/screens/lobby/lobby_screens.hpp"
#include "client/screens/lobby/ready_check.hpp"

#include <utility>

namespace buckshot::app {
namespace {

using namespace ui;

std::string presence(const LobbyPlayer& player) {
    if (player.bot) {
        return "bot";
    }
    return player.connected ? std::to_string(player.ping_ms) : "away";
}

/// The players at this machine, if there is more than one.
std::vector<PlayerId> sofa_ids(const GameClient& client) {
    std::vector<PlayerId> ids;
    for (const LobbyPlayer& player : client.lobby().players) {
        if (client.local_index(player.id)) {
            ids.push_back(player.id);
        }
    }
    return ids.size() > 1 ? ids : std::vector<PlayerId>{};
}

std::string chosen_loadout(const LobbyPlayer& player) {
    return describe(player.loadout);
}

std::string chosen_hunter(const LobbyPlayer& player) {
    return std::string(player.loadout.hunter ? def(*player.loadout.hunter).id : "random");
}

/// In a mode with builds it shows what each player will have. A long list has no room for the guns.
void lobby_roster(Gui& gui, const GameClient& client) {
    Lobby lobby = client.lobby();
    std::vector<RosterColumn> shown{{"PING, MS", presence}};
    if (def(lobby.mode).has_builds && !lobby.resume) {
        const auto choice = is_long_roster(lobby) ? chosen_hunter : chosen_loadout;
        int width = 0;
        for (LobbyPlayer& player : lobby.players) {
            if (lobby.is_daily_hunt()) {
                player.loadout = LoadoutChoice::of(daily_hunt(*lobby.stakes.daily).loadout);
            }
            width = std::max(width, gui.font().width(choice(player)) + 4);
        }
        shown.push_back({"HUNTER", choice, width});
    }
    roster(gui, lobby, shown, sofa_ids(client));
}

void spectators_line(Gui& gui, const GameClient& client) {
    std::vector<std::string> names;
    for (const LobbyPlayer& spectator : client.lobby().spectators) {
        if (spectator.id == client.self()) {
            names.insert(names.begin(), "you");
        } else {
            names.push_back(spectator.name);
        }
    }
    if (!names.empty()) {
        paragraph(gui, "Watching: " + list_names(names), theme::dim);
    }
}

class LobbyScreen : public Screen {
public:
    LobbyScreen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls)
        : stack_(stack), sessions_(sessions), controls_(controls) {
        state.focus.widget = sessions.session()->client.spectating() ? "team" : "ready";
    }

    void show(Gui& gui) override {
        GameSession& game_session = *sessions_.session();
        const Lobby& lobby = game_session.client.lobby();
        gui.begin_panel(lobby.server_name, roster_panel_width(gui, lobby));
        gui.begin_columns();
        if (game_session.role == NetRole::host) {
            invite_rows_.show(stack_, game_session, gui, crowded(gui, lobby) || gui.is_compact());
        }
        if (!crowded(gui, lobby)) {
            gap(gui);
        }
        lobby_roster(gui, game_session.client);
        spectators_line(gui, game_session.client);
        gap(gui);
        gui.next_column();
        if (lobby.paused) {
            paragraph(gui,
                      game_session.client.spectating() ? "The run is paused. You see it when it goes on."
                                                       : "The run is paused. You drop in when it goes on.",
                      theme::bright);
        } else {
            next_mode_row(gui, sessions_);
        }
        if (def(lobby.mode).has_builds) {
            loadout_row(gui, game_session);
        }
        chat(gui, game_session);
        gui.end_columns();
        gui.begin_footer();
        gap(gui);
        buttons(gui, game_session);
    }

private:
    void loadout_row(Gui& gui, GameSession& game_session) const {
        Rect row = gui.row(loadout_row_height(gui));
        const Rect rules = cut_right(row, 60);
        cut_right(row, 4);
        loadout_tile(stack_, sessions_, gui, row, controls_.latest_player());
        rules_button(stack_, game_session, gui, rules);
    }

    void buttons(Gui& gui, GameSession& game_session) const {
        GameClient& client = game_session.client;
        const bool paused = client.lobby().paused;
        const bool ready = !paused && !client.spectating();
        const bool take_place = client.spectating() && client.lobby().has_free_place();
        const bool new_run = ready && can_start_new_run(client);
        const bool sofa = !client.spectating() && sessions_.roster().count() > 1;
        const int first_weight = take_place ? 6 : (ready ? 5 : 0);
        const std::vector<Rect> row =
            button_row(gui, {{take_place ? take_place_label.text : "✓ WAITING", first_weight, true},
                             {"NEW RUN", new_run ? 4 : 0},
                             {"SOFA", sofa ? 3 : 0},
                             {"MANAGE", 4},
                             {"OPTIONS", 4},
                             {leave_label(game_session.role), sofa ? 6 : 5}});
        if (ready) {
            ready_button(stack_, sessions_, gui, row[0], {"ready", "READY"});
        }
        if (take_place) {
            take_place_button(gui, client, row[0]);
        }
        if (new_run) {
            new_run_button(stack_, game_session, gui, row[1]);
        }
        if (sofa && button(gui, row[2], {"sofa", "SOFA"})) {
            stack_.open(route::Sofa{controls_.latest_player()});
        }
        team_button(stack_, client, gui, row[3]);
        if (button(gui, row[4], {"options", "OPTIONS"})) {
            stack_.open(route::Options{});
        }
        leave_button(stack_, sessions_, gui, row[5]);
    }

    void chat(Gui& gui, GameSession& game_session) {
        GameClient& client = game_session.client;
        // On a small screen the host's chat gives up a line to the invite, and on a larger one two to the QR
        // code.
        const int roomy_lines = gui.is_tall() && !has_room_for_code(game_session, gui)
                                    ? 4
                                    : (game_session.role == NetRole::host ? 2 : 3);
        const int for_loadout = def(client.lobby().mode).has_builds && !gui.is_tall() ? 1 : 0;
        if (const int lines = (crowded(gui, client.lobby()) ? 1 : roomy_lines) - for_loadout; lines > 0) {
            chat_rows(gui, client, lines);
        }
        if (text_field(gui, chat_field, draft_)) {
            say(client, std::exchange(draft_, {}));
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    const input::Controls& controls_;
    InviteRows invite_rows_;
    std::string draft_;
};

} // namespace

ScreenPtr lobby_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls) {
    return std::make_unique<LobbyScreen>(stack, sessions, controls);
}

} // namespace buckshot::app
