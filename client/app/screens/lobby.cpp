#include "client/app/screens/parts.hpp"
#include "client/app/screens/screens.hpp"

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
        ready_button(gui, column(row, 0, 3), stay.session, "READY");
        if (button(gui, column(row, 1, 3), "OPTIONS")) {
            shell.open(options_screen());
        }
        leave_button(shell, gui, column(row, 2, 3));
    }

private:
    void chat(Gui& gui, Session& session) {
        chat_rows(gui, session, crowded(gui, session.lobby()) ? 2 : 4);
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
