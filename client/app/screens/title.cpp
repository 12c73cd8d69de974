#include "client/app/screens/parts.hpp"
#include "client/app/screens/screens.hpp"
#include "common/base/version.hpp"

#include <fmt/core.h>

namespace buckshot::app {
namespace {

using namespace ui;

/// Returns the bottom edge.
int draw_logo(Gui& gui, int top) {
    const Point logo = gui.art().size(Picture::logo);
    const Point spider = gui.art().size(Picture::spider);
    const int left = (gui.bounds().w - logo.x) / 2;
    const float phase = Seconds(gui.input().now.time_since_epoch() % 5s) / 5s;
    const Point hanging{left + logo.x - spider.x / 2 - 14, top + static_cast<int>(7 * sine(phase * tau))};
    gui.draw().picture({left, top}, Picture::logo);
    gui.draw().fill({hanging.x + spider.x / 2, 0, 1, hanging.y + 4}, theme::bright.faded(0.5F));
    gui.draw().picture(hanging, Picture::spider);
    return top + logo.y;
}

class Title : public Screen {
public:
    void show(Shell& shell, Gui& gui) override {
        const Rect bounds = gui.bounds();
        gui.set_shade(theme::black.faded(0.3F));
        const int space = gui.roomy() ? 12 : 5;
        int y = draw_logo(gui, (bounds.h - 220 - 4 * space) / 2);
        const auto next = [&](int width, int height, int before) {
            y += before + height;
            return middle({0, y - height, bounds.w, height}, width);
        };
        const Rect ribbon = next(140, 13, 1);
        gui.draw().plate(ribbon, theme::black.faded(0.7F));
        gui.draw().text(ribbon, "8-bit forest survival", {.align = Align::centre});
        if (button(gui, next(160, 32, space + 2), "START", {.primary = true, .text_size = 2})) {
            shell.play_solo(shell.launch().match.mode);
        }
        other_games(shell, gui, next(240, 20, space));
        other_screens(shell, gui, next(440, 20, 3));
        prompts(gui, next(bounds.w, Font::line_height, space + 2), how_to_play(shell));
        gui.draw().text({0, bounds.h - 14, bounds.w - 6, Font::line_height},
                        fmt::format("v{}", game_version()), {.color = theme::dim, .align = Align::right});
    }

private:
    static void other_games(Shell& shell, Gui& gui, Rect row) {
        constexpr int count = modes.size();
        int index = 0;
        for (const ModeTraits& mode : modes) {
            if (mode.mode != shell.launch().match.mode &&
                button(gui, column(row, index++, count), mode.title)) {
                shell.play_solo(mode.mode);
            }
        }
        if (button(gui, column(row, index, count), "CO-OP")) {
            shell.open(coop_screen());
        }
    }

    static void other_screens(Shell& shell, Gui& gui, Rect row) {
        if (button(gui, column(row, 0, 5), "STORY")) {
            shell.open(opening_screen(shell));
        }
        if (button(gui, column(row, 1, 5), "HIGH SCORES")) {
            shell.open(scores_screen(shell.launch().match.mode, false));
        }
        if (button(gui, column(row, 2, 5), "OPTIONS")) {
            shell.open(options_screen());
        }
        if (button(gui, column(row, 3, 5), "CREDITS")) {
            shell.open(credits_screen());
        }
        if (button(gui, column(row, 4, 5), "QUIT")) {
            shell.quit();
        }
    }
};

} // namespace

ScreenPtr title_screen() {
    return std::make_unique<Title>();
}

} // namespace buckshot::app
