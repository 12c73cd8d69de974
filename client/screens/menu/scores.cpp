#include "client/screens/core/run_widgets.hpp"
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
    std::string speed;                  ///< Empty for full speed.
    std::optional<std::string> loadout; ///< Set in a mode with builds, if only to a blank.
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
    // With the level as well as the hunter and gun, a small window has no room for the date.
    const bool has_date = !cells.loadout || cells.difficulty.empty() || rect.w >= 490;
    if (has_date) {
        gui.draw().text(cut_right(rect, cells.loadout ? 74 : 80), cells.date, figure);
    }
    gui.draw().text(cut_right(rect, cells.loadout ? 54 : 46), cells.wave, figure);
    gui.draw().text(cut_right(rect, cells.difficulty.empty() ? 0 : 52), cells.difficulty, figure);
    if (cells.loadout) {
        gui.draw().text(cut_right(rect, 128), *cells.loadout, {.color = color});
        cut_right(rect, 8);
    }
    Rect score = cut_right(rect, 70);
    cut_right(score, gui.draw().text(score, cells.score, figure).w + 3);
    rect.w += score.w;
    draw_speed_mark(gui, rect, cells.speed);
    gui.draw().text(rect, cells.name, {.color = color});
}

/// On a narrow screen, a score's wave, difficulty and date go on a second line, and its hunter and gun on a
/// third.
void two_line_row(Gui& gui, const Cells& cells, Color color, Color background) {
    const std::string loadout = cells.loadout.value_or("");
    Rect rect = gui.row((loadout.empty() ? 2 : 3) * Font::line_height);
    gui.draw().fill(rect, background);
    if (!loadout.empty()) {
        Rect line = cut_bottom(rect, Font::line_height);
        cut_left(line, 24);
        gui.draw().text({line.x, line.y - 2, line.w, line.h}, loadout, {.color = theme::dim});
    }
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

std::string reach_of(const profile::HighScore& score, Mode mode, std::string_view wave_prefix) {
    if (score.loop > 0) {
        return fmt::format("LOOP {}", score.loop);
    }
    if (score.won) {
        return fmt::format("★ {}", def(mode).victory.mark);
    }
    return fmt::format("{}{}", wave_prefix, score.wave);
}

/// A mode, or one of the campaign's perils, or its daily hunts.
struct ScoreBoard {
    Mode mode = Mode::classic;
    int peril = 0;
    bool daily = false;

    [[nodiscard]] profile::LeaderboardId id(bool coop) const {
        return {std::string(def(mode).id), coop, peril, daily};
    }
    [[nodiscard]] bool has_levels() const { return def(mode).has_difficulty && peril == 0 && !daily; }
    [[nodiscard]] std::string title() const {
        return peril > 0 || daily
                   ? level_title(Difficulty::hard, {peril, daily ? std::optional(Day{}) : std::nullopt})
                   : std::string(def(mode).title);
    }
    bool operator==(const ScoreBoard&) const = default;
};

/// Every mode, and after the campaign each of its other boards that has a score or is `wanted`.
std::vector<ScoreBoard> listed_boards(const profile::Profile& profile, const ScoreBoard& wanted) {
    std::vector<ScoreBoard> boards;
    const auto add_if_used = [&](const ScoreBoard& board) {
        if (board == wanted || !profile.scores(board.id(false)).empty() ||
            !profile.scores(board.id(true)).empty()) {
            boards.push_back(board);
        }
    };
    for (const Mode mode : enum_values<Mode>()) {
        boards.push_back({mode});
        for (int peril = 1; mode == Mode::campaign && peril <= max_peril; ++peril) {
            add_if_used({mode, peril});
        }
        if (mode == Mode::campaign) {
            add_if_used({.mode = mode, .daily = true});
        }
    }
    return boards;
}

class HighScoresScreen : public Screen {
public:
    HighScoresScreen(ScreenStack& stack, const profile::Profile& profile, route::HighScores table)
        : stack_(stack),
          profile_(profile),
          board_{table.mode, table.peril, table.daily},
          boards_(listed_boards(profile, board_)),
          coop_choice_(table.coop ? 1 : 0),
          highlighted_rank_(table.highlighted_rank) {}

    void show(Gui& gui) override {
        gui.begin_panel("HIGH SCORES", 580);
        const std::array<std::string, 2> choices{"SOLO", "CO-OP"};
        gui.begin_columns();
        const bool mode_changed = board_row(gui);
        gui.next_column();
        if (choice(gui, {"players", "PLAYERS"}, choices, coop_choice_) || mode_changed) {
            highlighted_rank_.reset();
        }
        gui.end_columns();
        const profile::HighScores scores = profile_.scores(board_.id(coop_choice_ == 1));
        gap(gui);
        const ModeDef& mode = def(board_.mode);
        const bool stacked = gui.is_narrow() || (mode.has_builds && gui.is_compact() && gui.row(0).w < 550);
        const auto add_row = stacked ? two_line_row : table_row;
        if (!stacked) {
            table_row(gui,
                      {"", "NAME", "SCORE", "WAVE", "DATE", board_.has_levels() ? "LEVEL" : "", "",
                       mode.has_builds ? std::optional<std::string>("HUNTER, GUN") : std::nullopt},
                      theme::dim, theme::panel);
        }
        for (std::size_t i = 0; i < profile::scores_per_board; ++i) {
            const Color background = i % 2 == 0 ? theme::stripe : theme::panel;
            if (i >= scores.size()) {
                add_row(gui, {std::to_string(i + 1), "-"}, theme::border, background);
                continue;
            }
            add_row(gui, cells_of(scores[i], i, stacked),
                    i == highlighted_rank_ ? theme::accent : theme::text,
                    i == highlighted_rank_ ? theme::highlight : background);
        }
        footer(gui, scores);
    }

private:
    /// Returns true when the board has changed.
    bool board_row(Gui& gui) {
        std::vector<std::string> titles(boards_.size());
        std::ranges::transform(boards_, titles.begin(), &ScoreBoard::title);
        auto chosen = static_cast<std::size_t>(std::ranges::find(boards_, board_) - boards_.begin());
        const bool changed = choice(gui, {"mode", "MODE"}, titles, chosen);
        board_ = boards_[chosen];
        return changed;
    }

    [[nodiscard]] Cells cells_of(const profile::HighScore& score, std::size_t rank, bool stacked) const {
        Cells cells{.rank = std::to_string(rank + 1),
                    .name = score.name + (score.retried ? " *" : ""),
                    .score = std::to_string(score.score),
                    .wave = reach_of(score, board_.mode, stacked ? "wave " : ""),
                    .date = score.date,
                    .speed = speed_mark(score)};
        if (board_.has_levels()) {
            cells.difficulty = difficulty_title(score.difficulty.value_or(Difficulty::normal));
        }
        if (def(board_.mode).has_builds) {
            cells.loadout = score.loadout ? describe(LoadoutChoice::of(*score.loadout)) : "";
        }
        return cells;
    }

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
    ScoreBoard board_;
    std::vector<ScoreBoard> boards_;
    std::size_t coop_choice_;
    std::optional<std::size_t> highlighted_rank_;
};

} // namespace

ScreenPtr scores_screen(ScreenStack& stack, const profile::Profile& profile, route::HighScores table) {
    return std::make_unique<HighScoresScreen>(stack, profile, table);
}

} // namespace buckshot::app
