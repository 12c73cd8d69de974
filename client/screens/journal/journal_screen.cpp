#include "client/screens/journal/journal_screen.hpp"

#include "client/screens/journal/figures.hpp"
#include "client/screens/journal/foe_notes.hpp"
#include "client/screens/journal/portraits.hpp"
#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

/// Has two pages: a grid of foes beside the focused one's entry, and the totals.
class JournalScreen : public Screen {
public:
    JournalScreen(ScreenStack& stack, const profile::Profile& profile) : stack_(stack), profile_(profile) {}

    void show(Gui& gui) override {
        const profile::Journal journal = profile_.journal();
        gui.begin_panel("JOURNAL", gui.is_tall() || gui.is_compact() ? 560 : 468);
        if (shows_totals_) {
            totals_page(gui, journal);
            gui.begin_footer();
        } else if (gui.is_narrow()) {
            const int columns = gui.row(0).w / gui.at_least_target(narrow_tile);
            const int side = gui.row(0).w / columns;
            foe_grid(gui, middle(gui.row(grid_height(columns, side)), columns * side), columns, journal);
            gui.begin_footer();
            gap(gui);
            entry(gui, gui.row(entry_height), journal);
        } else {
            const int side =
                gui.at_least_target(gui.bounds().w >= 572 && gui.is_tall() ? large_tile : small_tile);
            Rect page = gui.row(std::max(grid_height(wide_columns, side), entry_height));
            foe_grid(gui, cut_left(page, wide_columns * side), wide_columns, journal);
            cut_left(page, 8);
            entry(gui, page, journal);
            gui.begin_footer();
        }
        gap(gui);
        buttons(gui, journal);
    }

private:
    static constexpr int narrow_tile = 40;
    static constexpr int small_tile = 34;
    static constexpr int large_tile = 43;
    static constexpr int wide_columns = 7;
    static constexpr int portrait_side = 100;
    static constexpr int trick_pitch = 11;
    static constexpr int entry_height = portrait_side + 6 + 5 * trick_pitch;

    static int grid_height(int columns, int side) {
        return (static_cast<int>(foe_notes().size()) + columns - 1) / columns * side;
    }

    void foe_grid(Gui& gui, Rect area, int columns, const profile::Journal& journal) {
        const int side = area.w / columns;
        int index = 0;
        for (const FoeNote& note : foe_notes()) {
            const Rect cell{area.x + index % columns * side, area.y + index / columns * side, side, side};
            ++index;
            chosen_ = gui.widget(def(note.type).id, cell).focused ? &note : chosen_;
            const bool met = journal.foes[note.type].met;
            const bool boss = def(note.type).entity_class == EntityClass::boss;
            const Color border = met && boss ? theme::accent : theme::highlight;
            const bool focused = state.focus.widget == def(note.type).id;
            gui.draw().rounded_rect(cell.expanded(focused ? 0 : -1), focused ? theme::bright : border);
            portraits_.draw(gui, cell.expanded(-2), note.type, {.silhouette = !met});
        }
    }

    void entry(Gui& gui, Rect area, const profile::Journal& journal) {
        const profile::FoeTotals& totals = journal.foes[chosen_->type];
        const bool boss = def(chosen_->type).entity_class == EntityClass::boss;
        DrawList& draw = gui.draw();
        Rect top = cut_top(area, portrait_side + 2);
        const Rect frame = cut_left(top, portrait_side + 2);
        draw.rounded_rect(frame, theme::border);
        portraits_.draw(gui, frame.expanded(-1), chosen_->type,
                        {.silhouette = !totals.met, .animated = true, .max_scale = 3});
        cut_left(top, 4);
        const std::string_view name = totals.met ? chosen_->name : "???";
        draw.text(cut_top(top, 26), name,
                  {.color = totals.met ? theme::accent : theme::dim,
                   .size = gui.font().width(name, 2) <= top.w ? 2 : 1,
                   .align = Align::centre});
        if (totals.met) {
            for (const Figure& figure : {Figure{boss ? "BEATEN" : "YOU KILLED", format_count(totals.kills)},
                                         Figure{"KILLED YOU", format_count(totals.deaths)}}) {
                cut_top(top, 4);
                draw_figures(gui, cut_top(top, figures_height(2)), {&figure, 1},
                             gui.font().width(figure.value, 2) <= top.w ? 2 : 1);
            }
        }
        cut_top(area, 4);
        for (const std::string& line :
             gui.font().wrapped(totals.met ? chosen_->trick : "You have not met this one yet.", area.w)) {
            draw.text(cut_top(area, trick_pitch), line, {.color = totals.met ? theme::text : theme::dim});
        }
    }

    void totals_page(Gui& gui, const profile::Journal& journal) {
        std::vector<std::string> titles{"ALL MODES"};
        for (const ModeDef& mode : modes) {
            titles.emplace_back(mode.title);
        }
        choice(gui, {"mode", "TOTALS FOR"}, titles, mode_choice_);
        const profile::Totals totals =
            mode_choice_ == 0 ? journal.all_modes() : journal.modes.values.at(mode_choice_ - 1);
        const auto stat = [&totals](Stat which) { return format_count(totals.stats[which]); };
        const std::array<Figure, 9> figures{
            {{"RUNS", format_count(totals.runs)},
             {"VICTORIES", format_count(totals.wins)},
             {"TIME", format_play_time(totals.stats[Stat::ticks])},
             {"KILLS", stat(Stat::kills)},
             {"SHOTS", stat(Stat::shots)},
             {"ACCURACY", format_accuracy(totals.stats[Stat::hits], totals.stats[Stat::shots])},
             {"DEATHS", stat(Stat::deaths)},
             {"DAMAGE", stat(Stat::damage_dealt)},
             {"HP LOST", stat(Stat::damage_taken)}}};
        figure_rows(gui, figures, 3);
    }

    void buttons(Gui& gui, const profile::Journal& journal) {
        const auto met = std::ranges::count_if(
            foe_notes(), [&](const FoeNote& note) { return journal.foes[note.type].met; });
        const Rect row = gui.row();
        gui.draw().text(column(row, 0, 3), fmt::format("{} of {} met", met, foe_notes().size()),
                        {.color = theme::dim, .align = Align::centre});
        if (button(gui, column(row, 1, 3), {"page", shows_totals_ ? "MONSTERS" : "TOTALS"})) {
            shows_totals_ = !shows_totals_;
        }
        if (back_button(gui, column(row, 2, 3))) {
            stack_.close();
        }
    }

    ScreenStack& stack_;
    const profile::Profile& profile_;
    Portraits portraits_;
    const FoeNote* chosen_ = foe_notes().data();
    bool shows_totals_ = false;
    std::size_t mode_choice_ = 0; ///< 0 for all modes, and then each in order.
};

} // namespace

ScreenPtr journal_screen(ScreenStack& stack, const profile::Profile& profile) {
    return std::make_unique<JournalScreen>(stack, profile);
}

} // namespace buckshot::app
