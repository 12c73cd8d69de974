#include "client/app/notices.hpp"

#include "client/render/scene.hpp"

namespace buckshot::app {

using namespace ui;

void Notices::show(Gui& gui) {
    const Instant now = gui.input().now;
    if (since_ && now - *since_ >= shown_for) {
        waiting_.pop_front();
        since_.reset();
    }
    if (waiting_.empty()) {
        return;
    }
    since_ = since_.value_or(now);

    constexpr int width = 440;
    constexpr int padding = 6;
    const std::vector<std::string> lines = gui.font().wrapped(waiting_.front(), width - 2 * padding);
    const Rect panel{(gui.bounds().w - width) / 2, render::Scene::hud_height + padding, width,
                     static_cast<int>(lines.size()) * Font::line_height + 2 * padding};
    draw_panel(gui.draw(), panel);
    Rect line{panel.x, panel.y + padding, width, Font::line_height};
    for (const std::string& text : lines) {
        gui.draw().text(line, text, {.color = theme::accent, .align = Align::centre});
        line.y += line.h;
    }
    const auto time_left = static_cast<int>(width * (shown_for - (now - *since_)) / shown_for);
    gui.draw().fill({panel.x, panel.bottom() - 1, time_left, 1}, theme::accent);
}

} // namespace buckshot::app
