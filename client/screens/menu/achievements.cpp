#include "client/screens/core/common_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"
#include "client/screens/toasts/unlock_text.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

/// A grid of achievement icons, with a description of the focused one underneath.
class AchievementsScreen : public Screen {
public:
    AchievementsScreen(ScreenStack& stack, const profile::Profile& profile)
        : stack_(stack), profile_(profile) {}

    void show(Gui& gui) override {
        const profile::UnlockDates& dates = profile_.unlock_dates();
        const int side = gui.at_least_target(gui.is_tall() ? 46 : 40);
        const int most_per_row = gui.has_two_columns() ? 10 : 7;
        gui.begin_panel("ACHIEVEMENTS", std::max(350, most_per_row * side + 20));
        const int per_row = std::min(most_per_row, gui.row(0).w / side);
        const auto earned =
            std::ranges::count_if(dates.values, [](const std::string& date) { return !date.empty(); });
        paragraph(gui, fmt::format("{} of {} earned", earned, achievements.size()), theme::dim);
        Rect row;
        int index = 0;
        for (const AchievementDef& achievement : achievements) {
            if (index++ % per_row == 0) {
                row = middle(gui.row(side),
                             std::min(per_row, static_cast<int>(achievements.size()) - index + 1) * side);
            }
            medal(gui, cut_left(row, side), achievement, !dates[achievement.achievement].empty());
        }
        gui.begin_footer();
        gap(gui);
        const std::string& date = dates[described_];
        paragraph(gui, def(described_).title, date.empty() ? theme::text : theme::accent);
        paragraph(gui, def(described_).description, theme::bright);
        paragraph(gui, describe_unlock(described_), theme::accent);
        paragraph(gui, date.empty() ? "Not yet earned" : "Earned on " + date,
                  date.empty() ? theme::dim : theme::good);
        back_row(stack_, gui);
    }

private:
    void medal(Gui& gui, Rect rect, const AchievementDef& achievement, bool earned) {
        const bool focused = gui.widget(achievement.id, rect).focused;
        rect = rect.expanded(-1);
        described_ = focused ? achievement.achievement : described_;
        const Color border_color = earned ? theme::accent : theme::highlight;
        gui.draw().rounded_rect(rect, focused ? theme::bright : border_color);
        gui.draw().fill(rect.expanded(focused ? -2 : -1), earned ? theme::highlight : theme::black);
        gui.draw().icon(rect.centre() - Point{gfx::icon_side, gfx::icon_side},
                        gfx::icon_of(achievement.achievement).dulled(!earned), 2);
    }

    ScreenStack& stack_;
    const profile::Profile& profile_;
    Achievement described_ = achievements.front().achievement;
};

} // namespace

ScreenPtr achievements_screen(ScreenStack& stack, const profile::Profile& profile) {
    return std::make_unique<AchievementsScreen>(stack, profile);
}

} // namespace buckshot::app
