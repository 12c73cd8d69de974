#include "client/screens/story/controls_help.hpp"

#include "client/screens/core/common_widgets.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

struct ControlHelp {
    Prompt prompt;
    std::string_view remark;
    Prompt second{}; ///< Shown if `remark` is empty.
};

/// The captions, in the order of the slide's pictures.
std::array<ControlHelp, 6> controls_help(const input::Controls& controls) {
    const std::vector<Prompt> basics = how_to_play(controls);
    return {{{basics[0], "", basics[1]},
             {{controls.prompt(input::Action::fire), "shoot"}, "Two shells, then reload."},
             {{controls.prompt(input::Action::dodge), "dodge"}, "Nothing hurts a roll."},
             {{controls.prompt(input::Action::ghost), "ghost"}, "It mirrors your steps."},
             {{controls.prompt(input::Action::swap), "swap"}, "Trade places with it."},
             {{controls.spread_prompt(), "spread"}, "Once you own multi-shot."}}};
}

} // namespace

void draw_controls_help(const input::Controls& controls, Gui& gui, Rect area,
                        const render::SlideImage& pictures, gfx::Bitmap& target, Seconds age) {
    constexpr int columns = 3;
    constexpr int caption_height = 34;
    const Point size = pictures.size();
    const Point cell{size.x / columns, size.y / 2};
    const Point corner = area.centre() - Point{size.x / 2, size.y / 2};
    target.set_area({corner.x, corner.y, size.x, size.y});
    pictures.draw(target, age);
    gui.draw().bitmap(target);
    int index = 0;
    for (const auto& [prompt, remark, second] : controls_help(controls)) {
        Rect line{corner.x + index % columns * cell.x,
                  corner.y + (index / columns + 1) * cell.y - caption_height, cell.x, Font::line_height};
        prompts(gui, line, {{prompt}});
        line.y += 15;
        if (remark.empty()) {
            prompts(gui, line, {{second}});
        } else {
            gui.draw().text(line, remark, {.color = theme::dim, .align = Align::centre});
        }
        ++index;
    }
}

} // namespace buckshot::app
