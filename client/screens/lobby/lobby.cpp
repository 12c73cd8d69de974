#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/screens.hpp"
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
    LobbyScreen() { page.focus.widget = "READY"; }

    void show(Shell& shell, Gui& gui) override {
        Stay& stay = *shell.stay();
        const Lobby& lobby = stay.session.lobby();
        gui.card(lobby.server_name, team_card_width(gui, lobby));
        if (stay.role == Role::host) {
            invitation(gui, stay.addresses);
        }
        if (!crowded(gui, lobby)) {
            gap(gui);
        }
        roster(gui, lobby, {{{"PING, MS", presence}}});
        gap(gui);
        next_mode_row(gui, stay.session);
        chat(gui, stay.session);
        gap(gui);
        const Rect row = gui.row();
        const int count = may_start_afresh(stay.session) ? 4 : 3;
        ready_button(shell, gui, column(row, 0, count), "READY");
        if (may_start_afresh(stay.session)) {
            new_run_button(gui, column(row, 1, count), stay.session);
        }
        if (button(gui, column(row, count - 2, count), "OPTIONS")) {
            shell.open(options_screen());
        }
        leave_button(shell, gui, column(row, count - 1, count));
    }

private:
    void chat(Gui& gui, Session& session) {
        chat_rows(gui, session, crowded(gui, session.lobby()) ? 1 : (gui.roomy() ? 4 : 3));
        if (text_field(gui, chat_field, draft_)) {
            say(session, std::exchange(draft_, {}));
        }
    }

    std::string draft_;
};

} // namespace

ScreenPtr lobby_screen() {
    return std::make_unique<LobbyScreen>();
}

} // namespace buckshot::app
