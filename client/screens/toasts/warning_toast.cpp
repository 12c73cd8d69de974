#include "client/screens/toasts/warning_toast.hpp"

namespace buckshot::app {

using namespace ui;

void WarningToast::add(std::string text) {
    if (!queue_.contains(text)) {
        queue_.add(std::move(text));
    }
}

void WarningToast::show(Gui& gui) {
    const auto current = queue_.current(gui.input().now);
    if (!current) {
        return;
    }
    // On the smallest screen the panel has to fit between the touch controls.
    const int width = std::min(gui.is_tall() ? 380 : 280, gui.bounds().w - 12);
    constexpr int padding = 6;
    const std::vector<std::string> lines = gui.font().wrapped(current->toast, width - 2 * padding);
    const Rect panel{(gui.bounds().w - width) / 2, overlay::counter_row_height + padding, width,
                     static_cast<int>(lines.size()) * Font::line_height + 2 * padding};
    const std::size_t first = gui.draw().shapes().size();
    draw_panel(gui.draw(), panel);
    Rect line{panel.x, panel.y + padding, width, Font::line_height};
    for (const std::string& text : lines) {
        gui.draw().text(line, text, {.color = theme::accent, .align = Align::centre});
        line.y += line.h;
    }
    const auto time_left = static_cast<int>(width * (shown_for - current->age) / shown_for);
    gui.draw().fill({panel.x, panel.bottom() - 1, time_left, 1}, theme::accent);
    gui.draw().group_as_overlay(first, overlay::Kind::warning_toast);
}

} // namespace buckshot::app
