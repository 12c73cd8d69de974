// The picker of hunters and guns. The focus shows what one is, and a press takes it.

#include "client/screens/core/run_widgets.hpp"
#include "client/screens/prepare/prepare_screens.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

struct PickerLine {
    std::string text;
    Color color = theme::text;
};

/// What is said of a hunter or a gun, under its row.
struct PickerNotes {
    std::string title;
    std::string aside; ///< At the right of the title.
    std::vector<PickerLine> lines;
};

PickerNotes picker_notes(Hunter hunter) {
    const HunterDef& row = def(hunter);
    return {std::string(row.title),
            fmt::format("skill every {} s", row.skill_cooldown / ticks_per_second),
            {{std::string(row.rule)},
             {fmt::format("{}: {}", row.skill_title, row.skill_description), theme::bright}}};
}

PickerNotes picker_notes(Gun gun) {
    const PlayerStats stats = apply_build({}, {.loadout = {.gun = gun}});
    return {std::string(def(gun).title),
            fmt::format("{} x {} pellets", stats.capacity, stats.pellets),
            {{std::string(def(gun).description)}}};
}

template <typename Enum>
PickerNotes picker_notes(std::optional<Enum> option, const Loadouts& loadouts) {
    if (!option) {
        return {"RANDOM", "", {{"For each run, one of those that you have opened."}}};
    }
    PickerNotes notes = picker_notes(*option);
    if (!loadouts.is_open(*option)) {
        const AchievementDef& key = def(key_to(*option).value());
        notes.aside = "LOCKED";
        notes.lines.push_back({fmt::format("Earn {}: {}", key.title, key.description), theme::bad});
    }
    return notes;
}

int wrapped_line_count(Gui& gui, const PickerNotes& notes) {
    std::size_t count = 1;
    for (const PickerLine& line : notes.lines) {
        count += gui.font().wrapped(line.text, gui.row(0).w).size();
    }
    return static_cast<int>(count);
}

void draw_picker_notes(Gui& gui, Rect area, const PickerNotes& notes) {
    Rect heading = cut_top(area, Font::line_height);
    cut_left(heading, gui.draw().text(heading, notes.title, {.color = theme::accent}).w);
    gui.draw().text(heading, notes.aside, {.color = theme::dim, .align = Align::right});
    for (const PickerLine& line : notes.lines) {
        for (const std::string& part : gui.font().wrapped(line.text, area.w)) {
            gui.draw().text(cut_top(area, Font::line_height), part, {.color = line.color});
        }
    }
}

Response picker_tile(Gui& gui, const std::string& id, Rect rect, gfx::Icon icon, bool open, bool chosen) {
    const Response response = tile(gui, id, rect, open);
    if (chosen) {
        gui.draw().fill(rect.expanded(-1), theme::accent.faded(0.3F));
        gui.draw().outline(rect.expanded(response.focused ? -1 : 0), theme::accent, response.focused ? 1 : 2);
    }
    gui.draw().icon(rect.centre() - Point{gfx::icon_side, gfx::icon_side}, icon.dulled(!open), 2);
    if (!open) {
        gui.draw().icon({rect.right() - gfx::icon_side - 1, rect.bottom() - gfx::icon_side - 1},
                        gfx::icon_of(gfx::MiscIcon::locked));
    }
    return response;
}

/// A row of every hunter or every gun, and the notes on one. Returns true when the player takes one.
template <typename Enum>
bool picker_rows(Gui& gui, const Loadouts& loadouts, std::string_view kind, std::optional<Enum>& chosen) {
    constexpr int count = enum_count<Enum> + 1;
    const Rect row = gui.row(gui.at_least_target(gui.is_tall() ? 42 : 36));
    const int pitch = row.w / count;
    const int spacing = pitch - 3 >= gui.at_least_target(36) ? 3 : 0;
    std::optional<Enum> described = chosen;
    bool taken = false;
    int most_lines = 0; // The notes keep one height, so that no tile moves from under the pointer.
    for (int i = 0; i < count; ++i) {
        const std::optional<Enum> option = i + 1 < count ? std::optional(static_cast<Enum>(i)) : std::nullopt;
        const Response response =
            picker_tile(gui, fmt::format("{}_{}", kind, option ? def(*option).id : "random"),
                        {row.x + (row.w % count + spacing) / 2 + i * pitch, row.y, pitch - spacing, row.h},
                        choice_icon(option), !option || loadouts.is_open(*option), option == chosen);
        described = response.focused ? option : described;
        chosen = response.activated ? option : chosen;
        taken = taken || response.activated;
        most_lines = std::max(most_lines, wrapped_line_count(gui, picker_notes(option, loadouts)));
    }
    gui.row(2);
    draw_picker_notes(gui, gui.row(most_lines * Font::line_height), picker_notes(described, loadouts));
    return taken;
}

class LoadoutScreen : public Screen {
public:
    LoadoutScreen(ScreenStack& stack, SessionManager& sessions, LocalIndex player)
        : stack_(stack), sessions_(sessions), player_(sessions.roster().has(player) ? player : 0) {
        const std::optional<Hunter> hunter = sessions.loadouts().choice(player_).hunter;
        state.focus.widget = fmt::format("hunter_{}", hunter ? def(*hunter).id : "random");
    }

    void show(Gui& gui) override {
        player_ = sessions_.roster().has(player_) ? player_ : 0;
        gui.begin_panel(sessions_.on_range() ? "THE RANGE" : "HUNTER AND GUN", 440);
        if (sessions_.roster().count() > 1) {
            player_row(gui);
        }
        Loadouts& loadouts = sessions_.loadouts();
        LoadoutChoice choice = loadouts.choice(player_);
        if (picker_rows(gui, loadouts, "hunter", choice.hunter)) {
            loadouts.choose_hunter(player_, choice.hunter);
        }
        gui.row(2);
        if (picker_rows(gui, loadouts, "gun", choice.gun)) {
            loadouts.choose_gun(player_, choice.gun);
        }
        buttons(gui);
    }

private:
    void player_row(Gui& gui) {
        const std::vector<LocalIndex> players = sessions_.roster().players();
        std::vector<std::string> names;
        names.reserve(players.size());
        for (const LocalIndex player : players) {
            names.push_back(sessions_.roster().name(player));
        }
        auto chosen = static_cast<std::size_t>(std::ranges::find(players, player_) - players.begin());
        choice(gui, {"player", "PLAYER"}, names, chosen);
        player_ = players[chosen];
    }

    void buttons(Gui& gui) const {
        gui.begin_footer();
        gui.row(3);
        const Rect row = gui.row();
        const bool on_range = sessions_.on_range();
        if (button(gui, column(row, 0, 2), {"back", on_range ? "RESUME" : "DONE"}, {.primary = true}) ||
            gui.back()) {
            stack_.close();
        }
        if (on_range && button(gui, column(row, 1, 2), {"leave", "LEAVE THE RANGE"})) {
            sessions_.leave();
        } else if (!on_range && button(gui, column(row, 1, 2), {"range", "TRY ON THE RANGE"})) {
            sessions_.ask_for_range();
        }
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    LocalIndex player_;
};

} // namespace

ScreenPtr loadout_screen(ScreenStack& stack, SessionManager& sessions, LocalIndex player) {
    return std::make_unique<LoadoutScreen>(stack, sessions, player);
}

} // namespace buckshot::app
