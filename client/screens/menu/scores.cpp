#include "client/screens/core/common_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"

#include <fmt/format.h>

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
    std::string speed; ///< Empty for full speed.
};

std::string speed_mark(const profile::HighScore& score) {
    return score.speed < profile::max_percent ? fmt::format("{}%", score.speed) : "";
}

/// Draws the mark of a slowed run at the right of `rect`, and takes its room from that.
void draw_speed_mark(Gui& gui, Rect& rect, const std::string& mark) {
    if (!mark.empty()) {
        const Rect cell = cut_right(rect, gui.font().width(mark) + 4);
        gui.draw().rounded_rect({cell.x, cell.centre().y - 5, cell.w, 10}, theme::dim);
        gui.draw().text(cell, mark, {.color = theme::black, .align = Align::centre, .shadow = theme::none});
    }
}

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
    Rect score = cut_right(rect, 70);
    cut_right(score, gui.draw().text(score, cells.score, figure).w + 3);
    rect.w += score.w;
    draw_speed_mark(gui, rect, cells.speed);
    gui.draw().text(rect, cells.name, {.color = color});
}

/// On a narrow screen, a score's wave, difficulty and date go on a second line.
void two_line_row(Gui& gui, const Cells& cells, Color color, Color background) {
    Rect rect = gui.row(2 * Font::line_height);
    gui.draw().fill(rect, background);
    gui.draw().text(cut_left(rect, 16), cells.rank, {.color = color, .align = Align::right});
    cut_left(rect, 8);
    cut_right(rect, 4);
    Rect top = cut_top(rect, Font::line_height + 1);
    gui.draw().text(cut_right(top, 64), cells.score, {.color = color, .align = Align::right});
    gui.draw().text(top, cells.name, {.color = color});
    cut_bottom(rect, 2);
    gui.draw().text(cut_right(rect, 70), cells.date, {.color = theme::dim, .align = Align::right});
    cut_right(rect, 2);
    draw_speed_mark(gui, rect, cells.speed);
    gui.draw().text(cut_left(rect, 56), cells.wave, {.color = theme::dim});
    gui.draw().text(rect, cells.difficulty, {.color = theme::dim});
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
        gui.begin_panel("HIGH SCORES", gui.has_two_columns() ? 468 : 420);
        const std::array<std::string, 2> choices{"SOLO", "CO-OP"};
        gui.begin_columns();
        const bool mode_changed = mode_row(gui, mode_);
        gui.next_column();
        if (choice(gui, {"players", "PLAYERS"}, choices, coop_choice_) || mode_changed) {
            highlighted_rank_.reset();
        }
        gui.end_columns();
        const profile::HighScores scores = profile_.scores({std::string(def(mode_).id), coop_choice_ == 1});
        gap(gui);
        const bool show_difficulty = def(mode_).has_difficulty;
        const auto add_row = gui.is_narrow() ? two_line_row : table_row;
        const std::string_view wave_prefix = gui.is_narrow() ? "wave " : "";
        if (!gui.is_narrow()) {
            table_row(gui, {"", "NAME", "SCORE", "WAVE", "DATE", show_difficulty ? "LEVEL" : ""}, theme::dim,
                      theme::panel);
        }
        for (std::size_t i = 0; i < profile::scores_per_board; ++i) {
            const Color background = i % 2 == 0 ? theme::stripe : theme::panel;
            const std::string rank = std::to_string(i + 1);
            if (i >= scores.size()) {
                add_row(gui, {rank, "-"}, theme::border, background);
                continue;
            }
            const profile::HighScore& score = scores[i];
            add_row(gui,
                    {rank, score.name + (score.retried ? " *" : ""), std::to_string(score.score),
                     score.won ? "★ WON" : std::string(wave_prefix) + std::to_string(score.wave), score.date,
                     show_difficulty ? difficulty_title(score.difficulty.value_or(Difficulty::normal)) : "",
                     speed_mark(score)},
                    i == highlighted_rank_ ? theme::accent : theme::text,
                    i == highlighted_rank_ ? theme::highlight : background);
        }
        footer(gui, scores);
    }

private:
    void footer(Gui& gui, const profile::HighScores& scores) const {
        const bool any_retried = std::ranges::any_of(scores, &profile::HighScore::retried);
        const bool any_slowed = std::ranges::any_of(
            scores, [](const profile::HighScore& score) { return !speed_mark(score).empty(); });
        const std::string_view note = any_retried ? "* retried after a loss" : "";
        const std::string_view speed_note = any_slowed ? "% lowest game speed" : "";
        if (gui.is_narrow()) {
            paragraph(gui, note, theme::dim);
            paragraph(gui, speed_note, theme::dim);
        }
        gui.begin_footer();
        gap(gui);
        const Rect row = gui.row();
        gui.draw().text(row, gui.is_narrow() ? "" : note, {.color = theme::dim});
        gui.draw().text(row, gui.is_narrow() ? "" : speed_note, {.color = theme::dim, .align = Align::right});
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
