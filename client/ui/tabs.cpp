#include "client/ui/tabs.hpp"

namespace buckshot::ui {
namespace {

void draw_tab(DrawList& draw, Rect rect, std::string_view text, bool open, bool focused) {
    const Color edge = open ? theme::accent : theme::highlight;
    // The open tab stands taller, and has no line under it.
    cut_top(rect, open ? 0 : 2);
    draw.rounded_rect(rect, focused ? theme::bright : edge);
    const Color face = open ? theme::panel : theme::stripe;
    draw.fill({rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 1}, focused ? theme::highlight : face);
    if (!open) {
        draw.fill({rect.x, rect.bottom() - 1, rect.w, 1}, theme::accent);
    }
    const Color idle_text = focused ? theme::bright : theme::dim;
    draw.text(rect, text, {.color = open ? theme::accent : idle_text, .align = Align::centre});
}

} // namespace

bool tabs(Gui& gui, std::span<const Label> labels, std::size_t& chosen) {
    const Rect row = gui.row();
    std::string& focus = gui.state().focus.widget;
    gui.draw().fill({row.x, row.bottom() - 1, row.w, 1}, theme::accent);
    std::size_t wanted = chosen;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        // Moving up or down into the row lands on whichever tab is nearest, but means the open one.
        const Rect rect = column(row, static_cast<int>(i), static_cast<int>(labels.size()));
        if (focus == labels[i].id && !rect.contains(gui.input().pointer.at)) {
            focus = labels[chosen].id;
        }
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const Rect rect = column(row, static_cast<int>(i), static_cast<int>(labels.size()));
        const Response response = gui.widget(labels[i].id, rect, HorizontalNav::adjusts);
        if (response.activated) {
            wanted = i;
        } else if (response.step != 0) {
            wanted = (chosen + (response.step > 0 ? 1 : labels.size() - 1)) % labels.size();
        }
        draw_tab(gui.draw(), rect, labels[i].text, i == chosen, response.focused);
    }
    if (wanted == chosen) {
        return false;
    }
    chosen = wanted;
    focus = labels[chosen].id;
    gui.play(UiSound::move);
    return true;
}

} // namespace buckshot::ui
