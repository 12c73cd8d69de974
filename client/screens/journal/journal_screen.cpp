#include "client/screens/journal/journal_screen.hpp"

#include "client/screens/journal/figures.hpp"
#include "client/screens/journal/find_widgets.hpp"
#include "client/screens/journal/foe_notes.hpp"
#include "client/screens/journal/portraits.hpp"
#include "client/ui/tabs.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

struct PageTab {
    Label label;
    gfx::Icon icon; ///< Stands in for the label on a narrow screen.
};

constexpr std::array<PageTab, enum_count<JournalPage>> page_tabs{{
    PageTab{{"monsters", "MONSTERS"}, gfx::icon_of(Mode::horde)},
    PageTab{{"hunters", "HUNTERS"}, gfx::icon_of(Hunter::prince)},
    PageTab{{"guns", "GUNS"}, gfx::icon_of(Gun::double_barrel)},
    PageTab{{"upgrades", "UPGRADES"}, gfx::icon_of(Upgrade::shells)},
    PageTab{{"evolutions", "EVOLUTIONS"}, gfx::icon_of(Upgrade::hellfire)},
    PageTab{{"relics", "RELICS"}, gfx::icon_of(Relic::iron_acorn)},
}};

/// Each page is a grid beside the entry of the one in focus. The totals take the place of them all.
class JournalScreen : public Screen {
public:
    JournalScreen(ScreenStack& stack, const profile::Profile& profile) : stack_(stack), profile_(profile) {}

    void show(Gui& gui) override {
        const profile::Journal journal = profile_.journal();
        gui.begin_panel("JOURNAL", gui.is_tall() || gui.is_compact() ? 560 : 468);
        if (shows_totals_) {
            totals_page(gui, journal);
            gui.begin_footer();
        } else {
            tab_row(gui);
            entries_page(gui, journal);
        }
        gap(gui);
        buttons(gui, journal);
    }

private:
    static constexpr int narrow_tile = 40;
    static constexpr int small_tile = 36;
    static constexpr int large_tile = 41;
    static constexpr int wide_columns = 8;
    static constexpr int portrait_side = 100;
    static constexpr int trick_pitch = 11;
    static constexpr int entry_height = portrait_side + 6 + 5 * trick_pitch;

    struct Grid {
        Rect area;
        int columns = 1;

        [[nodiscard]] Rect cell(int index) const {
            const int side = area.w / columns;
            return {area.x + index % columns * side, area.y + index / columns * side, side, side};
        }
    };

    [[nodiscard]] JournalPage page() const { return static_cast<JournalPage>(page_); }

    [[nodiscard]] std::vector<FindNote> notes_on_page(const profile::Journal& journal) const {
        return find_notes(page(), journal.finds, profile_.keys());
    }

    void tab_row(Gui& gui) {
        std::vector<Label> labels;
        labels.reserve(page_tabs.size());
        for (const PageTab& tab : page_tabs) {
            labels.push_back({tab.label.id, gui.is_narrow() ? "" : tab.label.text});
        }
        Rect row = gui.row(0);
        row.h = gui.row_height();
        if (tabs(gui, labels, page_)) {
            chosen_find_ = 0;
        }
        const auto count = static_cast<int>(labels.size());
        for (int index = 0; index < count && gui.is_narrow(); ++index) {
            gui.draw().icon(column(row, index, count).centre() -
                                Point{gfx::icon_side / 2, gfx::icon_side / 2},
                            page_tabs[static_cast<std::size_t>(index)].icon);
        }
        gui.row(3);
    }

    /// Short pages are made about as tall as long ones, so that the tabs stay under the finger.
    static int least_grid_height(const Gui& gui, int tile) {
        constexpr int frame_and_gaps = 72;
        const int room = gui.bounds().h - frame_and_gaps - 2 * gui.row_height() - entry_height;
        return gui.is_narrow() ? std::min(room, 5 * gui.at_least_target(narrow_tile))
                               : std::max(entry_height, 4 * tile);
    }

    /// On a narrow screen the entry is in the footer, under the grid.
    void entries_page(Gui& gui, const profile::Journal& journal) {
        const std::vector<FindNote> notes = notes_on_page(journal);
        const auto count = static_cast<int>(notes.empty() ? foe_notes().size() : notes.size());
        const int tile =
            gui.at_least_target(gui.bounds().w >= 572 && gui.is_tall() ? large_tile : small_tile);
        const int width = gui.is_narrow() ? gui.row(0).w : wide_columns * tile;
        const int many_columns = gui.is_narrow() ? width / gui.at_least_target(narrow_tile) : wide_columns;
        // A short list has larger pictures.
        const int columns = count <= 12 ? (count + 1) / 2 : many_columns;
        const int side = std::min(width / columns, 2 * tile);
        const int height = (count + columns - 1) / columns * side;
        Rect rest = gui.row(std::max(height, least_grid_height(gui, tile)));
        const Grid grid{middle(cut_left(rest, width), columns * side), columns};
        if (notes.empty()) {
            foe_grid(gui, grid, journal);
        } else {
            find_grid(gui, grid, notes);
        }
        cut_left(rest, 8);
        if (gui.is_narrow()) {
            gui.begin_footer();
            gap(gui);
            rest = gui.row(entry_height);
        }
        if (notes.empty()) {
            entry(gui, rest, journal);
        } else {
            draw_find_entry(gui, rest, notes.at(chosen_find_));
        }
        if (!gui.is_narrow()) {
            gui.begin_footer();
        }
    }

    void find_grid(Gui& gui, const Grid& grid, std::span<const FindNote> notes) {
        for (std::size_t i = 0; i < notes.size(); ++i) {
            const Rect cell = grid.cell(static_cast<int>(i));
            const bool focused = gui.widget(notes[i].id, cell).focused;
            chosen_find_ = focused ? i : chosen_find_;
            draw_find_tile(gui, cell, notes[i], focused);
        }
    }

    void foe_grid(Gui& gui, const Grid& grid, const profile::Journal& journal) {
        int index = 0;
        for (const FoeNote& note : foe_notes()) {
            const Rect cell = grid.cell(index++);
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
        // The portrait gives way to the longest names.
        const int side = std::min(portrait_side + 2, area.w - 86);
        const Rect frame{cut_left(top, side).x, top.y, side, side};
        draw.rounded_rect(frame, theme::border);
        portraits_.draw(gui, frame.expanded(-1), chosen_->type,
                        {.silhouette = !totals.met, .animated = true, .max_scale = 3});
        cut_left(top, 4);
        const std::string_view name = totals.met ? chosen_->name : "???";
        draw.wrapped_text(cut_top(top, 26), name,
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
        const std::vector<FindNote> notes = notes_on_page(journal);
        const Rect row = gui.row();
        gui.draw().wrapped_text(column(row, 0, 3),
                                notes.empty() ? fmt::format("{} of {} met", met, foe_notes().size())
                                              : fmt::format("{} of {} found",
                                                            std::ranges::count(notes, true, &FindNote::found),
                                                            notes.size()),
                                {.color = theme::dim, .align = Align::centre});
        if (button(gui, column(row, 1, 3),
                   {"page", shows_totals_ ? page_tabs[page_].label.text : "TOTALS"})) {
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
    std::size_t chosen_find_ = 0;
    std::size_t page_ = 0;
    bool shows_totals_ = false;
    std::size_t mode_choice_ = 0; ///< 0 for all modes, and then each in order.
};

} // namespace

ScreenPtr journal_screen(ScreenStack& stack, const profile::Profile& profile) {
    return std::make_unique<JournalScreen>(stack, profile);
}

} // namespace buckshot::app
