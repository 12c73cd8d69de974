#include "client/screens/core/common_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

struct Cells {
    std::string rank;
    std::string name;
    std::string score;
    std::string wave;
    std::string date;
    std::string difficulty;
};

void table_row(Gui& gui, const Cells& cells, Color color, Color background) {
    Rect rect = gui.row(gui.is_tall() ? 15 : Font::line_height);
    gui.draw().fill(rect, background);
    const TextStyle figure{.color = color, .align = Align::right};
    gui.draw().text(cut_left(rect, 18), cells.rank, figure);
    cut_left(rect, 8);
    cut_right(rect, 4);
    gui.draw().text(cut_right(rect, 80), cells.date, figure);
    gui.draw().text(cut_right(rect, 46), cells.wave, figure);
    gui.draw().text(cut_right(rect, cells.difficulty.empty() ? 0 : 58), cells.difficulty, figure);
    gui.draw().text(cut_right(rect, 70), cells.score, figure);
    gui.draw().text(rect, cells.name, {.color = color});
}

class HighScoresScreen : public Screen {
public:
    HighScoresScreen(ScreenStack& stack, const profile::Profile& profile, route::HighScores table)
        : stack_(stack),
          profile_(profile),
          mode_(table.mode),
          coop_choice_(table.coop ? 1 : 0),
          highlighted_rank_(table.highlighted_rank) {}

    void show(Gui& gui) override {
        gui.begin_panel("HIGH SCORES", 420);
        const std::array<std::string, 2> choices{"SOLO", "CO-OP"};
        const bool mode_changed = mode_row(gui, mode_);
        if (choice(gui, {"players", "PLAYERS"}, choices, coop_choice_) || mode_changed) {
            highlighted_rank_.reset();
        }
        const profile::HighScores scores = profile_.scores({std::string(def(mode_).id), coop_choice_ == 1});
        gap(gui);
        const bool show_difficulty = def(mode_).has_difficulty;
        table_row(gui, {"", "NAME", "SCORE", "WAVE", "DATE", show_difficulty ? "LEVEL" : ""}, theme::dim,
                  theme::panel);
        for (std::size_t i = 0; i < profile::scores_per_board; ++i) {
            const Color background = i % 2 == 0 ? theme::stripe : theme::panel;
            const std::string rank = std::to_string(i + 1);
            if (i >= scores.size()) {
                table_row(gui, {rank, "-"}, theme::border, background);
                continue;
            }
            const profile::HighScore& score = scores[i];
            table_row(
                gui,
                {rank, score.name + (score.retried ? " *" : ""), std::to_string(score.score),
                 score.won ? "★ WON" : std::to_string(score.wave), score.date,
                 show_difficulty ? difficulty_title(score.difficulty.value_or(Difficulty::normal)) : ""},
                i == highlighted_rank_ ? theme::accent : theme::text,
                i == highlighted_rank_ ? theme::highlight : background);
        }
        footer(gui, std::ranges::any_of(scores, &profile::HighScore::retried));
    }

private:
    void footer(Gui& gui, bool any_retried) const {
        gap(gui);
        const Rect row = gui.row();
        gui.draw().text(row, any_retried ? "* retried after a loss" : "", {.color = theme::dim});
        if (back_button(gui, middle(row, lone_button_width))) {
            stack_.close();
        }
    }

    ScreenStack& stack_;
    const profile::Profile& profile_;
    Mode mode_;
    std::size_t coop_choice_;
    std::optional<std::size_t> highlighted_rank_;
};

} // namespace

ScreenPtr scores_screen(ScreenStack& stack, const profile::Profile& profile, route::HighScores table) {
    return std::make_unique<HighScoresScreen>(stack, profile, table);
}

} // namespace buckshot::app
