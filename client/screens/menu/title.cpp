#include "client/screens/core/common_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"
#include "common/base/version.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

/// Returns the y of the logo's bottom edge.
int draw_logo(Gui& gui, int top) {
    const Point logo = gui.assets().size(Picture::logo);
    const Point spider = gui.assets().size(Picture::spider);
    const int left = (gui.bounds().w - logo.x) / 2;
    const float phase = Seconds(gui.input().now.time_since_epoch() % 5s) / 5s;
    const Point hanging{left + logo.x - spider.x / 2 - 14, top + static_cast<int>(7 * sine(phase * tau))};
    gui.draw().picture({left, top}, Picture::logo);
    gui.draw().fill({hanging.x + spider.x / 2, 0, 1, hanging.y + 4}, theme::bright.faded(0.5F));
    gui.draw().picture(hanging, Picture::spider);
    return top + logo.y;
}

class TitleScreen : public Screen {
public:
    TitleScreen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls)
        : stack_(stack), sessions_(sessions), controls_(controls) {}

    void show(Gui& gui) override {
        const Rect bounds = gui.bounds();
        gui.set_shade(theme::black.faded(0.3F));
        const int space = gui.is_tall() ? 8 : 3;
        const int tile_height = gui.is_tall() ? 54 : 34;
        int y = draw_logo(gui, std::max(0, (bounds.h - 218 - tile_height - 4 * space) / 2) + 3);
        const auto next = [&](int width, int height, int before) {
            y += before + height;
            return middle({0, y - height, bounds.w, height}, width);
        };
        const Rect ribbon = next(140, 13, 1);
        gui.draw().rounded_rect(ribbon, theme::black.faded(0.7F));
        gui.draw().text(ribbon, "8-bit forest survival", {.align = Align::centre});
        main_buttons(gui, next(row_width, 30, space));
        mode_tiles(gui, next(row_width, tile_height, space));
        describe_focus(gui, next(row_width, 13, 1));
        other_screens(gui, next(row_width, 20, space));
        prompts(gui, next(bounds.w, Font::line_height, space + 1), how_to_play(controls_));
        gui.draw().text({0, bounds.h - 14, bounds.w - 6, Font::line_height},
                        fmt::format("v{}", game_version()), {.color = theme::dim, .align = Align::right});
    }

private:
    static constexpr int row_width = 452;

    void begin_solo(Mode mode) const {
        if (def(mode).has_difficulty) {
            stack_.open(route::ChooseDifficulty{sessions_.new_match(mode)});
        } else {
            sessions_.play_solo(sessions_.new_match(mode));
        }
    }

    void go_on_with(const SavedRun& run) const {
        if (run.kind.value_or(SaveKind::solo) == SaveKind::solo) {
            sessions_.play_solo(sessions_.continued_match(), run);
        } else {
            stack_.open(route::Host{run});
        }
    }

    void main_buttons(Gui& gui, Rect row) const {
        const bool saved = !sessions_.saved_runs().empty();
        const int count = saved ? 3 : 2;
        row = middle(row, (row.w + 4) * count / 3 - 4);
        if (button(gui, column(row, 0, count), {"start", "START"}, {.primary = true, .text_size = 2})) {
            begin_solo(sessions_.options().match.mode);
        }
        if (saved &&
            button(gui, column(row, 1, count), {"continue", "CONTINUE"}, {.primary = true, .text_size = 2})) {
            stack_.open(route::Saves{[this](const SavedRun& run) { go_on_with(run); }});
        }
        if (button(gui, column(row, count - 1, count), {"coop", "CO-OP"}, {.text_size = 2})) {
            stack_.open(route::Coop{});
        }
    }

    void mode_tiles(Gui& gui, Rect row) const {
        int index = 0;
        for (const ModeDef& mode : modes) {
            if (button(gui, column(row, index++, modes.size()), {mode.id, mode.title},
                       {.icon = gfx::icon_of(mode.mode)})) {
                begin_solo(mode.mode);
            }
        }
    }

    void describe_focus(Gui& gui, Rect line) const {
        const std::string& focus = state.focus.widget;
        const std::string_view mode_id =
            focus == "start" ? def(sessions_.options().match.mode).id : std::string_view(focus);
        std::string text;
        if (const auto mode = std::ranges::find(modes, mode_id, &ModeDef::id); mode != modes.end()) {
            text = fmt::format("{}: {}", mode->title, mode->description);
        } else if (!sessions_.saved_runs().empty() && focus == "continue") {
            const Checkpoint& point = sessions_.saved_runs().front().point();
            text = fmt::format("Your latest campaign, on {}: {}.", difficulty_ids[point.difficulty],
                               describe({point.wave, point.in_lull}));
        } else if (focus == "coop") {
            text = fmt::format("Any mode, with up to {} hunters.", tuning::max_players);
        } else {
            return;
        }
        gui.draw().rounded_rect(middle(line, gui.font().width(text) + 12), theme::black.faded(0.7F));
        gui.draw().text(line, text, {.color = theme::bright, .align = Align::centre});
    }

    void other_screens(Gui& gui, Rect row) const {
        const auto next = [&](Label label, int width) {
            const bool pressed = button(gui, cut_left(row, width), label);
            cut_left(row, 4);
            return pressed;
        };
        if (next({"story", "STORY"}, 56)) {
            stack_.open(route::Intro{});
        }
        if (next({"high_scores", "HIGH SCORES"}, 88)) {
            stack_.open(route::HighScores{sessions_.options().match.mode});
        }
        if (next({"achievements", "ACHIEVEMENTS"}, 100)) {
            stack_.open(route::Achievements{});
        }
        if (next({"options", "OPTIONS"}, 68)) {
            stack_.open(route::Options{});
        }
        if (next({"credits", "CREDITS"}, 68)) {
            stack_.open(route::Credits{});
        }
        if (next({"quit", "QUIT"}, row.w)) {
            stack_.quit();
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    const input::Controls& controls_;
};

} // namespace

ScreenPtr title_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls) {
    return std::make_unique<TitleScreen>(stack, sessions, controls);
}

} // namespace buckshot::app
