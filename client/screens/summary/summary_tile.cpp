#include "client/screens/summary/summary_tile.hpp"

#include "client/screens/summary/build_widgets.hpp"
#include "client/ui/widgets.hpp"

namespace buckshot::app {

using namespace ui;

namespace {
namespace tile_layout {

constexpr int padding = 3;
constexpr int picture_side = 46;
/// A tile that is narrower has its figures in two lines under the picture.
constexpr int min_wide = 340;

void draw_more(Gui& gui, Rect rect, std::string_view text, bool focused) {
    gui.draw().text(rect, text, {.color = focused ? theme::accent : theme::dim, .align = Align::right});
}

void draw_ending_line(Gui& gui, Rect line, const Ending& ending) {
    cut_left(line, gui.draw().text(line, ending.caption, {.color = theme::dim}).w + 5);
    cut_left(line, gui.draw().text(line, ending.name, {.color = theme::accent}).w + 5);
    gui.draw().text(line, ending.detail);
}

void draw_ending_lines(Gui& gui, Rect area, const Ending& ending) {
    const int size = gui.font().width(ending.name, 2) <= area.w ? 2 : 1;
    gui.draw().text(cut_top(area, Font::line_height), ending.caption, {.color = theme::dim});
    gui.draw().text(cut_top(area, 20), ending.name, {.color = theme::accent, .size = size});
    gui.draw().text(cut_top(area, Font::line_height), ending.detail);
}

} // namespace tile_layout
} // namespace

int summary_tile_height(Gui& gui, const RunSummary& summary) {
    using namespace tile_layout;
    const int width = gui.row(0).w;
    return 2 * padding + picture_side + (width < min_wide ? 2 * (figures_height(1) + 2) : 0) +
           build_icons_height(summary.build, width - 2 * padding);
}

bool summary_tile(Gui& gui, const RunSummary& summary, Portraits& portraits) {
    using namespace tile_layout;
    const Rect rect = gui.row(summary_tile_height(gui, summary));
    const Response response = tile(gui, "summary", rect);
    Rect rest = rect.expanded(-padding);
    Rect top = cut_top(rest, picture_side);
    portraits.draw(gui, cut_left(top, picture_side), summary.ending.picture,
                   {.animated = true, .max_scale = 2});
    cut_left(top, 6);
    cut_right(top, 2);
    draw_more(gui, {top.x, top.y, top.w, Font::line_height}, "MORE ▶", response.focused);
    if (rect.w < min_wide) {
        draw_ending_lines(gui, top, summary.ending);
        for (const std::span<const Figure> line :
             {std::span(summary.figures).first(3), std::span(summary.figures).subspan(3)}) {
            cut_top(rest, 2);
            draw_figures(gui,
                         middle(cut_top(rest, figures_height(1)), rest.w * static_cast<int>(line.size()) / 3),
                         line);
        }
    } else {
        draw_ending_line(gui, cut_top(top, Font::line_height), summary.ending);
        gui.draw().fill({top.x, top.y + 3, top.w, 1}, response.focused ? theme::border : theme::highlight);
        cut_top(top, 8);
        draw_figures(gui, cut_top(top, figures_height(1)), summary.figures);
    }
    draw_build_icons(gui, rest, summary.build);
    return response.activated;
}

bool ending_tile(Gui& gui, Rect rect, const Ending& ending, Portraits& portraits) {
    const Response response = tile(gui, "summary", rect);
    rect = rect.expanded(-1);
    portraits.draw(gui, cut_left(rect, rect.h), ending.picture);
    rect = {rect.x + 4, rect.centre().y - 11, rect.w - 7, 22};
    const Rect caption = cut_top(rect, 11);
    gui.draw().text(caption, ending.caption, {.color = theme::dim});
    tile_layout::draw_more(gui, caption, "MORE ▶", response.focused);
    gui.draw().text(rect, ending.name, {.color = theme::accent});
    return response.activated;
}

} // namespace buckshot::app
