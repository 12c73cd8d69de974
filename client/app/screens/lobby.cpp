#include "client/app/screens/parts.hpp"
#include "client/app/screens/screens.hpp"

#include <fmt/core.h>

#include <utility>

namespace buckshot::app {
namespace {

using namespace ui;

std::string presence(const LobbyPlayer& player) {
    if (player.bot) {
        return "bot";
    }
    return player.connected ? fmt::format("{} ms", player.ping_ms) : "away";
}

class LobbyScreen : public Screen {
public:
    LobbyScreen() { page.focus.widget = "READY"; }

    void show(Shell& shell, Gui& gui) override {
        Stay& stay = *shell.stay();
        const Lobby& lobby = stay.session.lobby();
        gui.card(lobby.server_name, 460);
        if (stay.role == Role::host) {
            invitation(gui, stay.addresses);
        }
        paragraph(gui, fmt::format("{} of {} players", lobby.players.size(), lobby.max_players), theme::dim);
        roster(gui, lobby.players, 4, [&](const LobbyPlayer& player, Rect& room) {
            gui.draw().text(cut_right(room, 50), presence(player),
                            {.color = theme::dim, .align = Align::right});
            gui.draw().text(cut_right(room, 10), player.id == lobby.leader ? "★" : "",
                            {.color = theme::accent});
        });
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
        const bool crowded = !gui.roomy() && session.lobby().players.size() > 8;
        const int lines = crowded ? 1 : 4;
        const Rect log = gui.row(lines * Font::line_height + 2);
        gui.draw().plate(log, theme::black);
        draw_chat(gui, session,
                  {log.x + 4, log.bottom() - Font::line_height - 1, log.w - 8, Font::line_height}, lines);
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
