#include "client/screens/core/control_widgets.hpp"
#include "client/screens/core/invite_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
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

class LobbyScreen : public Screen {
public:
    LobbyScreen(ScreenStack& stack, SessionManager& sessions) : stack_(stack), sessions_(sessions) {
        state.focus.widget = "ready";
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
        roster(gui, lobby, {{{"PING, MS", presence}}});
        gap(gui);
        gui.next_column();
        if (lobby.paused) {
            paragraph(gui, "The run is paused. You drop in when it goes on.", theme::bright);
        } else {
            next_mode_row(gui, game_session.client);
        }
        chat(gui, game_session);
        gui.end_columns();
        gui.begin_footer();
        gap(gui);
        buttons(gui, game_session);
    }

private:
    void buttons(Gui& gui, GameSession& game_session) const {
        const bool paused = game_session.client.lobby().paused;
        const bool new_run = !paused && can_start_new_run(game_session.client);
        const std::vector<Rect> row = button_row(gui, {{"✓ WAITING", paused ? 0 : 5, true},
                                                       {"NEW RUN", new_run ? 4 : 0},
                                                       {"MANAGE", 4},
                                                       {"OPTIONS", 4},
                                                       {leave_label(game_session.role), 5}});
        if (!paused) {
            ready_button(stack_, sessions_, gui, row[0], {"ready", "READY"});
        }
        if (new_run) {
            new_run_button(stack_, game_session, gui, row[1]);
        }
        team_button(stack_, game_session.client, gui, row[2]);
        if (button(gui, row[3], {"options", "OPTIONS"})) {
            stack_.open(route::Options{});
        }
        leave_button(stack_, sessions_, gui, row[4]);
    }

    void chat(Gui& gui, GameSession& game_session) {
        GameClient& client = game_session.client;
        // On a small screen the host's chat gives up a line to the invite, and on a larger one two to the QR
        // code.
        const int roomy_lines = gui.is_tall() && !has_room_for_code(game_session, gui)
                                    ? 4
                                    : (game_session.role == NetRole::host ? 2 : 3);
        chat_rows(gui, client, crowded(gui, client.lobby()) ? 1 : roomy_lines);
        if (text_field(gui, chat_field, draft_)) {
            say(client, std::exchange(draft_, {}));
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    InviteRows invite_rows_;
    std::string draft_;
};

} // namespace

ScreenPtr lobby_screen(ScreenStack& stack, SessionManager& sessions) {
    return std::make_unique<LobbyScreen>(stack, sessions);
}

} // namespace buckshot::app
