#include "client/screens/toasts/achievement_toast.hpp"

#include "client/screens/toasts/unlock_text.hpp"

namespace buckshot::app {

using namespace ui;

void AchievementToast::show(Gui& gui) {
    const auto current = queue_.current(gui.input().now);
    if (!current) {
        return;
    }
    constexpr int medal_side = 40;
    constexpr Seconds drop_time = 200ms;
    const AchievementDef& earned = def(current->toast);
    const Duration age = current->age;
    const float dropped = std::min(Seconds(std::min(age, shown_for - age)) / drop_time, 1.0F);
    const std::string reward = describe_unlock(earned.achievement);
    const int text_width =
        std::min(std::max({gui.font().width(earned.description), gui.font().width(reward), 140}),
                 gui.bounds().w - medal_side - 24);
    const std::vector<std::string> lines = gui.font().wrapped(earned.description, text_width);
    const std::vector<std::string> reward_lines = gui.font().wrapped(reward, text_width);
    const int width = text_width + medal_side + 12;
    const int height =
        medal_side + (static_cast<int>(lines.size() + reward_lines.size()) - 1) * Font::line_height;
    Rect plaque{(gui.bounds().w - width) / 2,
                static_cast<int>(dropped * static_cast<float>(height + 4)) - height, width, height};
    DrawList& draw = gui.draw();
    const std::size_t first = draw.shapes().size();
    draw.rounded_rect(plaque.expanded(3), theme::black);
    draw.rounded_rect(plaque.expanded(2), age < 1s && gui.blink() ? theme::bright : theme::accent);
    draw.fill(plaque, theme::panel);
    const Rect medal = cut_left(plaque, medal_side);
    draw.fill(medal, theme::highlight);
    draw.icon({medal.x + 4, medal.centre().y - 16}, gfx::icon_of(earned.achievement), 2);
    cut_left(plaque, 6);
    cut_top(plaque, 2);
    draw.text(cut_top(plaque, Font::line_height), "★ ACHIEVEMENT", {.color = theme::accent});
    draw.text(cut_top(plaque, Font::line_height), earned.title, {.color = theme::bright});
    for (const std::string& line : lines) {
        draw.text(cut_top(plaque, Font::line_height), line, {.color = theme::dim});
    }
    for (const std::string& line : reward_lines) {
        draw.text(cut_top(plaque, Font::line_height), line, {.color = theme::good});
    }
    draw.group_as_overlay(first, overlay::Kind::achievement_toast, 0, dropped);
}

} // namespace buckshot::app
