#include "client/gfx/player_colors.hpp"
#include "client/screens/core/control_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/team/team_screens.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

std::string describe_teammate(const Lobby& lobby, const LobbyPlayer& player) {
    if (player.bot) {
        return "A computer teammate.";
    }
    const std::string link =
        player.connected ? fmt::format("Ping {} ms.", player.ping_ms) : "Away: their seat is being held.";
    return fmt::format("{}{}{}{}{}", player.admin ? "Runs this server. " : "",
                       player.id == lobby.leader ? "Has the lead. " : "",
                       player.extra ? "Shares a sofa. " : "",
                       lobby.find(player.id) == nullptr ? "Watching. " : "", link);
}

class TeammateScreen : public Screen {
public:
    TeammateScreen(ScreenStack& stack, GameClient& client, PlayerId player)
        : stack_(stack), client_(client), player_(player), had_vote_(client.lobby().vote.has_value()) {}

    void show(Gui& gui) override {
        const Lobby& lobby = client_.lobby();
        const LobbyPlayer* const player = lobby.find_anyone(player_);
        // A new vote is shown on the screen underneath.
        const bool vote_began = !std::exchange(had_vote_, lobby.vote.has_value()) && lobby.vote;
        if (player == nullptr || vote_began) {
            stack_.close();
            return;
        }
        const bool plays = lobby.find(player_) != nullptr;
        const Color color = plays ? gfx::player_color(player->color_index) : theme::text;
        gui.begin_panel(player->name, gui.has_two_columns() ? 468 : 280, color);
        gui.begin_columns();
        if (plays) {
            draw_hat(gui.draw(), gui.row(24).centre(), player->color_index, 1, 3);
        }
        paragraph(gui, describe_teammate(lobby, *player), theme::dim);
        gap(gui);
        if (gui.has_two_columns()) {
            chat_rows(gui, client_, 4);
        }
        gui.next_column();
        if (player->bot) {
            offer(gui, ControlKind::remove_bot);
        } else {
            if (button(gui, gui.row(), {"mute", player->muted ? "UNMUTE" : "MUTE CHAT AND MARKERS"})) {
                client_.mute(player_, !player->muted);
            }
            if (plays && !player->extra) {
                offer(gui, ControlKind::give_lead);
            }
            offer(gui, ControlKind::kick);
            offer(gui, ControlKind::ban);
        }
        gui.end_columns();
        if (!gui.has_two_columns()) {
            gap(gui);
            chat_rows(gui, client_, 2);
        }
        back_row(stack_, gui);
    }

private:
    void offer(Gui& gui, ControlKind kind) const {
        if (may_ask_for(client_, kind)) {
            control_button(stack_, client_, gui, gui.row(), {kind, player_});
        }
    }

    ScreenStack& stack_;
    GameClient& client_;
    PlayerId player_;
    bool had_vote_;
};

} // namespace

ScreenPtr teammate_screen(ScreenStack& stack, GameSession& session, PlayerId player) {
    return std::make_unique<TeammateScreen>(stack, session.client, player);
}

} // namespace buckshot::app
