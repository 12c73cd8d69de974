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
             {{controls.prompt(input::Action::fire), "shoot"},
              "",
              {controls.prompt(input::Action::skill), "skill"}},
             {{controls.prompt(input::Action::dodge), "dodge"}, "Nothing hurts a roll."},
             {{controls.prompt(input::Action::ghost), "ghost"}, "It mirrors your steps."},
             {{controls.prompt(input::Action::swap), "swap"}, "Trade places with it."},
             {{controls.spread_prompt(), "spread"}, "Once you own multi-shot."}}};
}

/// Draws a caption of two lines, or three if its remark has to wrap.
void draw_caption(Gui& gui, Rect line, const ControlHelp& help) {
    prompts(gui, line, {{help.prompt}});
    line.y += 15;
    if (help.remark.empty()) {
        prompts(gui, line, {{help.second}});
    }
    for (const std::string& part : gui.font().wrapped(help.remark, gui.is_narrow() ? line.w - 12 : line.w)) {
        gui.draw().text(line, part, {.color = theme::dim, .align = Align::centre});
        line.y += Font::line_height - 2;
    }
}

} // namespace

void draw_controls_help(const input::Controls& controls, Gui& gui, Rect area,
                        const render::SlideImage& pictures, HelpBitmaps& targets, Seconds age) {
    constexpr int columns = 3;
    constexpr int caption_height = 34;
    /// Where a picture is within its cell of the slide.
    constexpr Rect in_cell{4, 1, 142, 66};
    const Point size = pictures.size();
    const Point cell{size.x / columns, size.y / 2};
    const Point corner = area.centre() - Point{size.x / 2, size.y / 2};
    // On a narrow screen the pictures go one under another, each with its caption beside it.
    const int count = static_cast<int>(targets.size());
    const int pitch = std::min(area.h / count, in_cell.h + 10);
    const int list_width = std::min(area.w, 2 * cell.x);
    Rect list{area.centre().x - list_width / 2, area.centre().y - count * pitch / 2, list_width,
              count * pitch};
    int index = 0;
    for (const ControlHelp& help : controls_help(controls)) {
        const Point cell_at{index % columns * cell.x, index / columns * cell.y};
        Rect picture = gfx::translated(in_cell, corner + cell_at);
        Rect caption{corner.x + cell_at.x, corner.y + cell_at.y + cell.y - caption_height, cell.x,
                     Font::line_height};
        if (gui.is_narrow()) {
            const Rect row = cut_top(list, pitch);
            picture = {row.x, row.y + 2, in_cell.w, std::min(in_cell.h, pitch - 1)};
            caption = {picture.right() + 1, picture.centre().y - 16, row.w - picture.w + 3,
                       Font::line_height};
        }
        gfx::Bitmap& target = targets.at(static_cast<std::size_t>(index++));
        target.set_area(picture);
        pictures.draw_part(target, cell_at + Point{in_cell.x, in_cell.y}, age);
        gui.draw().bitmap(target);
        draw_caption(gui, caption, help);
    }
}

} // namespace buckshot::app
