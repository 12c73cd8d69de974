#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/screens.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

struct Cells {
    std::string place;
    std::string name;
    std::string score;
    std::string wave;
    std::string date;
    std::string difficulty;
};

void table_row(Gui& gui, const Cells& cells, Color color, Color ground) {
    Rect room = gui.row(gui.roomy() ? 15 : Font::line_height);
    gui.draw().fill(room, ground);
    const TextStyle figure{.color = color, .align = Align::right};
    gui.draw().text(cut_left(room, 18), cells.place, figure);
    cut_left(room, 8);
    cut_right(room, 4);
    gui.draw().text(cut_right(room, 80), cells.date, figure);
    gui.draw().text(cut_right(room, 46), cells.wave, figure);
    gui.draw().text(cut_right(room, cells.difficulty.empty() ? 0 : 58), cells.difficulty, figure);
    gui.draw().text(cut_right(room, 70), cells.score, figure);
    gui.draw().text(room, cells.name, {.color = color});
}

class HighScores : public Screen {
public:
    HighScores(Mode mode, bool coop, std::optional<std::size_t> place)
        : mode_(mode), crew_(coop ? 1 : 0), lit_(place) {}

    void show(Shell& shell, Gui& gui) override {
        gui.card("HIGH SCORES", 420);
        const std::array<std::string, 2> crews{"SOLO", "CO-OP"};
        const bool other_mode = mode_row(gui, mode_);
        if (choice(gui, "PLAYERS", crews, crew_) || other_mode) {
            lit_.reset();
        }
        const profile::Scores scores = shell.profile().scores({std::string(traits(mode_).id), crew_ == 1});
        gap(gui);
        const bool graded = traits(mode_).has_difficulty;
        table_row(gui, {"", "NAME", "SCORE", "WAVE", "DATE", graded ? "LEVEL" : ""}, theme::dim,
                  theme::panel);
        for (std::size_t i = 0; i < profile::scores_per_board; ++i) {
            const Color ground = i % 2 == 0 ? theme::stripe : theme::panel;
            const std::string place = std::to_string(i + 1);
            if (i >= scores.size()) {
                table_row(gui, {place, "-"}, theme::border, ground);
                continue;
            }
            const profile::Score& score = scores[i];
            table_row(gui,
                      {place, score.name, std::to_string(score.score),
                       score.won ? "★ WON" : std::to_string(score.wave), score.date,
                       graded ? difficulty_title(score.difficulty.value_or(Difficulty::normal)) : ""},
                      i == lit_ ? theme::accent : theme::text, i == lit_ ? theme::highlight : ground);
        }
        back_row(shell, gui);
    }

private:
    Mode mode_;
    std::size_t crew_;
    std::optional<std::size_t> lit_;
};

} // namespace

ScreenPtr scores_screen(Mode mode, bool coop, std::optional<std::size_t> place) {
    return std::make_unique<HighScores>(mode, coop, place);
}

} // namespace buckshot::app
