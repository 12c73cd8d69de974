#include "client/screens/core/run_widgets.hpp"
#include "client/screens/prepare/prepare_screens.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

/// A name with its meaning beside it, or under it on a narrow screen.
void named_rule_row(Gui& gui, std::optional<gfx::Icon> icon, std::string_view name, std::string_view meaning,
                    Color color) {
    const int name_width = gui.is_narrow() ? 0 : 98;
    const int icon_width = icon ? gfx::icon_side + 4 : 0;
    const std::vector<std::string> lines =
        gui.font().wrapped(meaning, gui.row(0).w - name_width - icon_width - 8);
    const int text_height = (static_cast<int>(lines.size()) + (gui.is_narrow() ? 1 : 0)) * Font::line_height;
    Rect row = gui.row(std::max(text_height, icon_width));
    gui.draw().fill(row, theme::stripe);
    cut_left(row, 4);
    if (icon) {
        gui.draw().icon({cut_left(row, icon_width).x, row.centre().y - gfx::icon_side / 2}, *icon);
    }
    cut_top(row, (row.h - text_height) / 2);
    Rect name_box = gui.is_narrow() ? cut_top(row, Font::line_height) : cut_left(row, name_width);
    gui.draw().text(cut_top(name_box, Font::line_height), name, {.color = color});
    for (const std::string& line : lines) {
        gui.draw().text(cut_top(row, Font::line_height), line);
    }
}

void daily_hunt_rows(Gui& gui, Day day) {
    const DailyHunt hunt = daily_hunt(day);
    paragraph(gui, fmt::format("Everyone's hunt for {}, by UTC.", to_string(day)), theme::bright);
    gap(gui);
    const HunterDef& hunter = def(hunt.loadout.hunter);
    const GunDef& gun = def(hunt.loadout.gun);
    named_rule_row(gui, gfx::icon_of(hunter.hunter), hunter.title, hunter.rule, theme::accent);
    named_rule_row(gui, gfx::icon_of(gun.gun), gun.title, gun.description, theme::accent);
    for (const Twist twist : hunt.twists) {
        const bool hardship = twist == hunt.twists.front();
        named_rule_row(gui, gfx::icon_of(hardship ? gfx::MiscIcon::peril : gfx::MiscIcon::daily),
                       def(twist).title, def(twist).description, hardship ? theme::bad : theme::good);
    }
}

class RulesScreen : public Screen {
public:
    RulesScreen(ScreenStack& stack, const SessionManager& sessions, route::Rules route)
        : stack_(stack), sessions_(sessions), route_(std::move(route)) {
        state.focus.widget = route_.begin ? "begin" : "";
    }

    void show(Gui& gui) override {
        const RunRules rules = route_.get();
        const bool campaign = rules.mode == Mode::campaign;
        const bool daily = campaign && rules.stakes.daily;
        gui.begin_panel(route_.begin ? level_title(rules.difficulty, rules.stakes) : "THE NEXT RUN", 420);
        if (route_.set) {
            choice_rows(gui, rules, daily);
        } else {
            paragraph(
                gui, rules_title(rules) + (rules.seed && !daily ? fmt::format(", seed {}", *rules.seed) : ""),
                theme::accent);
        }
        gap(gui);
        if (daily) {
            daily_hunt_rows(gui, *rules.stakes.daily);
        } else if (campaign && rules.stakes.peril > 0) {
            const std::vector<Twist> twists = rules.stakes.twists();
            for (const Twist twist : twists) {
                named_rule_row(gui, {}, def(twist).title, def(twist).description,
                               twist == twists.back() ? theme::bad : theme::accent);
            }
        } else {
            paragraph(gui, def(rules.mode).description, theme::dim);
        }
        buttons(gui, daily || seed_row_.is_valid());
    }

private:
    void choice_rows(Gui& gui, RunRules rules, bool daily) {
        const RunRules before = rules;
        if (!route_.begin) {
            mode_row(gui, rules.mode);
        }
        if (def(before.mode).has_difficulty && !only_daily_) {
            level_row(gui, sessions_, rules);
        }
        if (def(before.mode).has_builds && !daily) {
            seed_row_.show(gui, rules.seed);
        }
        if (rules != before) {
            route_.set(rules);
        }
    }

    void buttons(Gui& gui, bool can_begin) const {
        if (!route_.begin) {
            back_row(stack_, gui);
            return;
        }
        gui.begin_footer();
        gap(gui);
        const Rect row = gui.row();
        if (button(gui, column(row, 0, 2), {"begin", "BEGIN"}, {.primary = true, .enabled = can_begin})) {
            route_.begin();
        }
        if (back_button(gui, column(row, 1, 2))) {
            stack_.close();
        }
    }

    ScreenStack& stack_;
    const SessionManager& sessions_;
    route::Rules route_;
    bool only_daily_ = route_.begin && route_.get().stakes.daily; ///< The title's DAILY opened it.
    SeedRow seed_row_;
};

} // namespace

ScreenPtr rules_screen(ScreenStack& stack, const SessionManager& sessions, const route::Rules& route) {
    return std::make_unique<RulesScreen>(stack, sessions, route);
}

} // namespace buckshot::app
