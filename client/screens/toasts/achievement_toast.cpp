#include "client/screens/toasts/achievement_toast.hpp"

namespace buckshot::app {

using namespace ui;

void AchievementToast::show(Gui& gui) {
    const auto current = queue_.current(gui.input().now);
    if (!current) {
        return;
    }
    constexpr int height = 40;
    constexpr Seconds drop_time = 200ms;
    const AchievementDef& earned = def(current->toast);
    const Duration age = current->age;
    const float dropped = std::min(Seconds(std::min(age, shown_for - age)) / drop_time, 1.0F);
    const int width = std::max(gui.font().width(earned.description), 140) + height + 12;
    Rect plaque{(gui.bounds().w - width) / 2, static_cast<int>(dropped * (height + 4)) - height, width,
                height};
    DrawList& draw = gui.draw();
    draw.rounded_rect(plaque.expanded(3), theme::black);
    draw.rounded_rect(plaque.expanded(2), age < 1s && gui.blink() ? theme::bright : theme::accent);
    draw.fill(plaque, theme::panel);
    const Rect medal = cut_left(plaque, height);
    draw.fill(medal, theme::highlight);
    draw.icon({medal.x + 4, medal.y + 4}, gfx::icon_of(earned.achievement), 2);
    cut_left(plaque, 6);
    cut_top(plaque, 2);
    draw.text(cut_top(plaque, Font::line_height), "★ ACHIEVEMENT", {.color = theme::accent});
    draw.text(cut_top(plaque, Font::line_height), earned.title, {.color = theme::bright});
    draw.text(cut_top(plaque, Font::line_height), earned.description, {.color = theme::dim});
}

} // namespace buckshot::app
