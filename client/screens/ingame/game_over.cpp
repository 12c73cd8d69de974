#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/screens.hpp"
#include "client/screens/lobby/ready_check.hpp"
#include "client/screens/run_result.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::app {
namespace {

using namespace ui;

/// The card would hide the player's fall.
constexpr Duration panel_delay = 600ms;

constexpr EnumArray<DefeatReason, std::string_view> defeat_messages{
    {"The forest is crawling again.", "The last life is spent.", "The last heart tree has fallen.",
     "Too many got through: the score fell below zero."}};

void totals(Gui& gui, const View& view) {
    const Rect labels = gui.row(Font::line_height);
    const Rect figures = gui.row(gui.is_tall() ? 24 : 16);
    const auto total = [&](int index, std::string_view label, const std::string& figure) {
        constexpr int width = 130;
        const int x = labels.centre().x + (index - 1) * width;
        gui.draw().text({x, labels.y, width, labels.h}, label, {.color = theme::dim, .align = Align::centre});
        gui.draw().text({x, figures.y, width, figures.h}, figure,
                        {.color = theme::bright, .size = 2, .align = Align::centre});
    };
    total(0, "SCORE", std::to_string(view.score));
    total(1, "WAVE", std::to_string(view.wave));
}

void show_player_stats(Gui& gui, Lobby lobby) {
    std::ranges::sort(lobby.players, std::greater{},
                      [](const LobbyPlayer& player) { return std::pair(player.points, player.id); });
    roster(gui, lobby,
           {{{"FREED", [](const LobbyPlayer& player) { return std::to_string(player.revives); }},
             {"KILLS", [](const LobbyPlayer& player) { return std::to_string(player.kills); }},
             {"POINTS", [](const LobbyPlayer& player) { return std::to_string(player.points); }}}});
}

class GameOverScreen : public Screen {
public:
    explicit GameOverScreen(ScreenManager& screens) : result_(record_run(screens)) {
        state.focus.widget = "RESTART";
    }

    void show(ScreenManager& screens, Gui& gui) override {
        GameSession& game_session = *screens.session();
        const View& view = game_session.client.view();
        if (gui.age() < panel_delay) {
            return;
        }
        if (gui.age() < input_delay) {
            gui.ignore_input();
        }
        const bool solo = game_session.role == NetRole::solo;
        const bool team = !solo || view.players.size() > 1;
        const bool won = view.outcome == Outcome::won;
        gui.begin_panel(won ? "★ VICTORY ★" : "GAME OVER",
                        team ? roster_panel_width(gui, game_session.client.lobby()) : 320,
                        won ? theme::accent : theme::bad);
        totals(gui, view);
        paragraph(gui, won ? fmt::format("The Queen is beaten, on {}.", difficulty_ids[view.difficulty])
                           : std::string(defeat_messages[view.match_state.defeat_reason]));
        if (!crowded(gui, game_session.client.lobby())) {
            gap(gui);
        }
        if (team) {
            show_player_stats(gui, game_session.client.lobby());
            gap(gui);
        }
        if (result_.rank) {
            paragraph(gui, fmt::format("★ HIGH SCORE: NUMBER {} ★", *result_.rank + 1),
                      gui.blink() ? theme::accent : theme::bright);
            name_row(screens, gui, name_);
            save_score_name(screens);
        }
        if (!solo) {
            next_mode_row(gui, game_session.client);
            chat(gui, game_session.client);
        } else if (const int wave = game_session.client.lobby().resumes_after; wave > 0) {
            paragraph(gui, fmt::format("Your recovery point: {}.", describe_recovery_point(wave)),
                      theme::dim);
        }
        gap(gui);
        buttons(screens, gui, game_session);
    }

    void closing(ScreenManager& screens) override {
        if (state.text_edit) {
            screens.rename(name_);
            save_score_name(screens);
        }
    }

private:
    /// On a small screen it gives way to the row for the difficulty.
    static void chat(Gui& gui, const GameClient& client) {
        const bool squeezed = !gui.is_tall() && def(client.lobby().mode).has_difficulty;
        if (const int lines = (crowded(gui, client.lobby()) ? 1 : 2) - (squeezed ? 1 : 0); lines > 0) {
            chat_rows(gui, client, lines);
        }
    }

    /// Keeps the stored score under the player's name.
    void save_score_name(ScreenManager& screens) {
        if (result_.rank && result_.score.name != screens.player_name()) {
            screens.profile().rename_score(result_.board, result_.score, screens.player_name());
            result_.score.name = screens.player_name();
        }
    }

    void buttons(ScreenManager& screens, Gui& gui, GameSession& game_session) const {
        const bool solo = game_session.role == NetRole::solo;
        if (solo && button(gui, gui.row(30), start_label(game_session.client.lobby(), "RESTART"),
                           {.primary = true, .text_size = 2, .id = "RESTART"})) {
            game_session.client.set_ready(true);
        }
        const Rect row = gui.row();
        const int count = (solo ? 2 : 4) + (can_start_new_run(game_session.client) ? 1 : 0);
        if (!solo) {
            ready_button(screens, gui, column(row, 0, count), "RESTART");
            if (button(gui, column(row, 1, count), "CHAT")) {
                screens.open(chat_screen(gui.pointing()));
            }
        }
        if (can_start_new_run(game_session.client)) {
            new_run_button(gui, column(row, count - 3, count), game_session.client);
        }
        if (button(gui, column(row, count - 2, count), "HIGH SCORES")) {
            screens.open(scores_screen(game_session.client.view().mode, result_.board.coop, result_.rank));
        }
        leave_button(screens, gui, column(row, count - 1, count));
    }

    RunResult result_;
    std::string name_;
};

} // namespace

ScreenPtr game_over_screen(ScreenManager& screens) {
    return std::make_unique<GameOverScreen>(screens);
}

} // namespace buckshot::app
