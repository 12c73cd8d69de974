#include "client/screens/journal/find_widgets.hpp"

namespace buckshot::app {

using namespace ui;

namespace {
namespace find_layout {

using gfx::icon_side;

constexpr int pitch = 11;
/// Light enough for a dull icon to stand out as a silhouette.
constexpr Color unfound_ground = Color::hex(0x254530);

void draw_picture(DrawList& draw, Rect box, const FindNote& note) {
    const int size = std::max(1, box.w / icon_side);
    draw.fill(box, note.found ? theme::stripe : unfound_ground);
    draw.icon(box.centre() - Point{size * icon_side / 2, size * icon_side / 2}, note.icon, size);
    if (note.locked) {
        draw.icon({box.right() - icon_side, box.bottom() - icon_side}, gfx::icon_of(gfx::MiscIcon::locked));
    }
}

void draw_recipe(DrawList& draw, Rect line, const FindNote& note) {
    const auto add = [&](gfx::Icon icon, std::string_view sign) {
        const Rect box = cut_left(line, icon_side + 4);
        draw.rounded_rect(box, icon.dull ? unfound_ground : theme::stripe);
        draw.icon({box.x + 2, box.y + 2}, icon);
        draw.text(cut_left(line, 16), sign, {.color = theme::bright, .align = Align::centre});
    };
    add(note.recipe.front(), "+");
    add(note.recipe.back(), "→");
    add(note.icon, "");
}

} // namespace find_layout
} // namespace

void draw_find_tile(Gui& gui, Rect cell, const FindNote& note, bool focused) {
    const Color border = note.found ? note.color.faded(0.55F) : theme::highlight;
    gui.draw().rounded_rect(cell.expanded(focused ? 0 : -1), focused ? theme::bright : border);
    find_layout::draw_picture(gui.draw(), cell.expanded(-2), note);
}

void draw_find_entry(Gui& gui, Rect area, const FindNote& note) {
    using namespace find_layout;
    DrawList& draw = gui.draw();
    const int side = (area.w >= 190 ? 4 : 3) * icon_side + 6;
    Rect top = cut_top(area, side);
    const Rect frame = cut_left(top, side);
    draw.rounded_rect(frame, theme::border);
    draw_picture(draw, frame.expanded(-1), note);
    cut_left(top, 6);
    const int size = gui.font().width(note.title, 2) <= top.w ? 2 : 1;
    cut_top(top, (top.h - 34) / 2);
    draw.wrapped_text(cut_top(top, 22), note.title, {.color = note.color, .size = size});
    draw.text(cut_top(top, pitch), note.kind, {.color = theme::dim});
    if (!note.recipe.empty()) {
        cut_top(area, 4);
        draw_recipe(draw, cut_top(area, icon_side + 4), note);
    }
    for (const auto& [text, color] : note.paragraphs) {
        cut_top(area, 4);
        for (const std::string& line : gui.font().wrapped(text, area.w)) {
            draw.text(cut_top(area, pitch), line, {.color = color});
        }
    }
}

} // namespace buckshot::app
