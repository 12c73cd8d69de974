#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/roster_and_chat.hpp"
#include "client/screens/core/screens.hpp"
#include "client/screens/lobby/ready_check.hpp"
#include "client/screens/run_result.hpp"

#include <fmt/core.h>

#include <utility>

namespace buckshot::app {
namespace {

using namespace ui;

/// The card would hide the player's fall.
constexpr Duration card_delay = 600ms;

constexpr ByEnum<Downfall, std::string_view> downfall_lines{
    {"The forest is crawling again.", "The last life is spent.", "The last heart tree has fallen.",
     "Too many got through: the score fell below zero."}};

void totals(Gui& gui, const View& view) {
    const Rect labels = gui.row(Font::line_height);
    const Rect figures = gui.row(gui.roomy() ? 24 : 16);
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

void shares(Gui& gui, Lobby lobby) {
    std::ranges::sort(lobby.players, std::greater{},
                      [](const LobbyPlayer& player) { return std::pair(player.points, player.id); });
    roster(gui, lobby,
           {{{"FREED", [](const LobbyPlayer& player) { return std::to_string(player.revives); }},
             {"KILLS", [](const LobbyPlayer& player) { return std::to_string(player.kills); }},
             {"POINTS", [](const LobbyPlayer& player) { return std::to_string(player.points); }}}});
}

class GameOver : public Screen {
public:
    explicit GameOver(Shell& shell) : record_(record_run(shell)) { page.focus.widget = "RESTART"; }

    void show(Shell& shell, Gui& gui) override {
        Stay& stay = *shell.stay();
        const View& view = stay.session.view();
        if (gui.age() < card_delay) {
            return;
        }
        if (gui.age() < settling_time) {
            gui.ignore_input();
        }
        const bool solo = stay.role == Role::solo;
        const bool team = !solo || view.players.size() > 1;
        const bool won = view.outcome == Outcome::won;
        gui.card(won ? "★ VICTORY ★" : "GAME OVER", team ? team_card_width(gui, stay.session.lobby()) : 320,
                 won ? theme::accent : theme::bad);
        totals(gui, view);
        paragraph(gui, won ? fmt::format("The Queen is beaten, on {}.", difficulty_ids[view.difficulty])
                           : std::string(downfall_lines[view.situation.downfall]));
        if (!crowded(gui, stay.session.lobby())) {
            gap(gui);
        }
        if (team) {
            shares(gui, stay.session.lobby());
            gap(gui);
        }
        if (record_.place) {
            paragraph(gui, fmt::format("★ HIGH SCORE: NUMBER {} ★", *record_.place + 1),
                      gui.blink() ? theme::accent : theme::bright);
            name_row(shell, gui, name_);
            sign(shell);
        }
        if (!solo) {
            next_mode_row(gui, stay.session);
            chat(gui, stay.session);
        } else if (const int wave = stay.session.lobby().resumes_after; wave > 0) {
            paragraph(gui, fmt::format("Your recovery point: {}.", resume_place(wave)), theme::dim);
        }
        gap(gui);
        buttons(shell, gui, stay);
    }

    void closing(Shell& shell) override {
        if (page.entry) {
            shell.rename(name_);
            sign(shell);
        }
    }

private:
    /// On a small screen it gives way to the row for the difficulty.
    static void chat(Gui& gui, const Session& session) {
        const bool squeezed = !gui.roomy() && traits(session.lobby().mode).has_difficulty;
        if (const int lines = (crowded(gui, session.lobby()) ? 1 : 2) - (squeezed ? 1 : 0); lines > 0) {
            chat_rows(gui, session, lines);
        }
    }

    /// Keeps the stored score under the player's name.
    void sign(Shell& shell) {
        if (record_.place && record_.score.name != shell.player_name()) {
            shell.profile().rename_score(record_.board, record_.score, shell.player_name());
            record_.score.name = shell.player_name();
        }
    }

    void buttons(Shell& shell, Gui& gui, Stay& stay) const {
        const bool solo = stay.role == Role::solo;
        if (solo && button(gui, gui.row(30), start_label(stay.session.lobby(), "RESTART"),
                           {.primary = true, .text_size = 2, .id = "RESTART"})) {
            stay.session.set_ready(true);
        }
        const Rect row = gui.row();
        const int count = (solo ? 2 : 4) + (may_start_afresh(stay.session) ? 1 : 0);
        if (!solo) {
            ready_button(shell, gui, column(row, 0, count), "RESTART");
            if (button(gui, column(row, 1, count), "CHAT")) {
                shell.open(chat_screen(gui.pointing()));
            }
        }
        if (may_start_afresh(stay.session)) {
            new_run_button(gui, column(row, count - 3, count), stay.session);
        }
        if (button(gui, column(row, count - 2, count), "HIGH SCORES")) {
            shell.open(scores_screen(stay.session.view().mode, record_.board.coop, record_.place));
        }
        leave_button(shell, gui, column(row, count - 1, count));
    }

    Record record_;
    std::string name_;
};

} // namespace

ScreenPtr game_over_screen(Shell& shell) {
    return std::make_unique<GameOver>(shell);
}

} // namespace buckshot::app
