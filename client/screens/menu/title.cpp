#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/screens.hpp"
#include "common/base/version.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

/// Returns the bottom edge.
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

void begin_solo(ScreenManager& screens, Mode mode) {
    if (def(mode).has_difficulty) {
        screens.open(difficulty_screen(screens.new_match(mode)));
    } else {
        screens.play_solo(screens.new_match(mode));
    }
}

class TitleScreen : public Screen {
public:
    void show(ScreenManager& screens, Gui& gui) override {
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
        main_buttons(screens, gui, next(row_width, 30, space));
        mode_tiles(screens, gui, next(row_width, tile_height, space));
        describe_focus(screens, gui, next(row_width, 13, 1));
        other_screens(screens, gui, next(row_width, 20, space));
        prompts(gui, next(bounds.w, Font::line_height, space + 1), how_to_play(screens));
        gui.draw().text({0, bounds.h - 14, bounds.w - 6, Font::line_height},
                        fmt::format("v{}", game_version()), {.color = theme::dim, .align = Align::right});
    }

private:
    static constexpr int row_width = 452;

    static void main_buttons(ScreenManager& screens, Gui& gui, Rect row) {
        const bool saved = screens.recovery_point().has_value();
        const int count = saved ? 3 : 2;
        row = middle(row, (row.w + 4) * count / 3 - 4);
        if (button(gui, column(row, 0, count), "START", {.primary = true, .text_size = 2})) {
            begin_solo(screens, screens.options().match.mode);
        }
        if (saved && button(gui, column(row, 1, count), "CONTINUE", {.primary = true, .text_size = 2})) {
            screens.play_solo(screens.continued_match());
        }
        if (button(gui, column(row, count - 1, count), "CO-OP", {.text_size = 2})) {
            screens.open(coop_screen());
        }
    }

    static void mode_tiles(ScreenManager& screens, Gui& gui, Rect row) {
        int index = 0;
        for (const ModeDef& mode : modes) {
            if (button(gui, column(row, index++, modes.size()), mode.title,
                       {.icon = gfx::icon_of(mode.mode)})) {
                begin_solo(screens, mode.mode);
            }
        }
    }

    void describe_focus(const ScreenManager& screens, Gui& gui, Rect line) const {
        const std::string& focus = state.focus.widget;
        const std::string_view title =
            focus == "START" ? def(screens.options().match.mode).title : std::string_view(focus);
        std::string text;
        if (const auto mode = std::ranges::find(modes, title, &ModeDef::title); mode != modes.end()) {
            text = fmt::format("{}: {}", mode->title, mode->description);
        } else if (const auto& point = screens.recovery_point(); point && focus == "CONTINUE") {
            text = fmt::format("Your campaign on {}: {}.", difficulty_ids[point->difficulty],
                               describe_recovery_point(point->wave));
        } else if (focus == "CO-OP") {
            text = fmt::format("Any mode, with up to {} hunters.", tuning::max_players);
        } else {
            return;
        }
        gui.draw().rounded_rect(middle(line, gui.font().width(text) + 12), theme::black.faded(0.7F));
        gui.draw().text(line, text, {.color = theme::bright, .align = Align::centre});
    }

    static void other_screens(ScreenManager& screens, Gui& gui, Rect row) {
        const auto next = [&](std::string_view label, int width) {
            const bool pressed = button(gui, cut_left(row, width), label);
            cut_left(row, 4);
            return pressed;
        };
        if (next("STORY", 56)) {
            screens.open(intro_screen(screens));
        }
        if (next("HIGH SCORES", 88)) {
            screens.open(scores_screen(screens.options().match.mode, false));
        }
        if (next("ACHIEVEMENTS", 100)) {
            screens.open(achievements_screen());
        }
        if (next("OPTIONS", 68)) {
            screens.open(options_screen());
        }
        if (next("CREDITS", 68)) {
            screens.open(credits_screen());
        }
        if (next("QUIT", row.w)) {
            screens.quit();
        }
    }
};

} // namespace

ScreenPtr title_screen() {
    return std::make_unique<TitleScreen>();
}

} // namespace buckshot::app
