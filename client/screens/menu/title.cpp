#include "client/screens/core/run_widgets.hpp"
#include "client/screens/core/sofa_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"
#include "common/base/version.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

constexpr int ribbon_height = 13;

/// Returns the y of the logo's bottom edge.
int draw_logo(Gui& gui, int top) {
    const Picture picture =
        gui.bounds().w < gui.assets().size(Picture::logo).x + 8 ? Picture::narrow_logo : Picture::logo;
    const Point logo = gui.assets().size(picture);
    const Point spider = gui.assets().size(Picture::spider);
    const int left = (gui.bounds().w - logo.x) / 2;
    const float phase = Seconds(gui.input().now.time_since_epoch() % 5s) / 5s;
    const Point hanging{left + logo.x - spider.x / 2 - (picture == Picture::logo ? 14 : 18),
                        std::max(0, top + static_cast<int>(7 * sine(phase * tau)))};
    gui.draw().picture({left, top}, picture);
    gui.draw().fill({hanging.x + spider.x / 2, 0, 1, hanging.y + 4}, theme::bright.faded(0.5F));
    gui.draw().picture(hanging, Picture::spider);
    return top + logo.y;
}

/// The heights of the title's rows.
struct TitleMetrics {
    int space = 0;
    int players = 0; ///< 0 unless the local players' names take the place of the ribbon.
    int main_button = 0;
    int tile = 0;
    int description = 0;
    int small_button = 0;
    int total = 0; ///< From the top of the logo to the bottom of the prompts.
};

TitleMetrics title_metrics(const Gui& gui, bool has_extra_players) {
    const bool roomy = gui.is_narrow() ? gui.bounds().h >= 540 : gui.is_tall();
    TitleMetrics metrics{.space = roomy ? 8 : 3,
                         .players = has_extra_players && !gui.is_compact() ? (gui.is_tall() ? 22 : 17) : 0,
                         .main_button = gui.at_least_target(gui.is_narrow() ? 38 : 30),
                         .tile = gui.at_least_target(gui.is_tall() ? 54 : 34),
                         .description = gui.is_narrow() ? 24 : 13,
                         .small_button = gui.is_narrow() ? gui.row_height() : gui.at_least_target(20)};
    // On a narrow screen each row of buttons takes two lines.
    const int buttons =
        (metrics.main_button + metrics.tile + metrics.small_button) * (gui.is_narrow() ? 2 : 1);
    constexpr int logo_and_text = 155;
    metrics.total = logo_and_text + buttons + metrics.description + 4 * metrics.space;
    metrics.total += metrics.players > 0 ? metrics.players - ribbon_height : 0;
    // That leaves some height to spare, which a phone cannot afford.
    metrics.total -= gui.is_compact() ? 20 : 0;
    return metrics;
}

class TitleScreen : public Screen {
public:
    TitleScreen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls)
        : stack_(stack), sessions_(sessions), controls_(controls) {}

    void show(Gui& gui) override {
        const Rect bounds = gui.bounds();
        gui.set_shade(theme::black.faded(0.3F));
        const TitleMetrics metrics = title_metrics(gui, sessions_.roster().count() > 1);
        const int space = metrics.space;
        const int row_width = std::min(500, bounds.w - 20);
        const int lines = gui.is_narrow() ? 2 : 1;
        int y = draw_logo(gui, std::max(0, (bounds.h - metrics.total) / 2) + 3);
        const auto next = [&](int width, int height, int before) {
            y += before + height;
            return middle({0, y - height, bounds.w, height}, width);
        };
        const Rect under_logo = next(row_width, std::max(metrics.players, ribbon_height), 1);
        main_buttons(gui, next(row_width, lines * metrics.main_button, space));
        mode_tiles(gui, next(row_width, lines * metrics.tile, space), lines);
        describe_focus(gui, next(row_width, metrics.description, 1));
        y = other_screens(gui, next(row_width, metrics.small_button, space)) + space - 3;
        // These are declared late, so that the focus starts on START.
        if (metrics.players > 0) {
            players(gui, under_logo);
        } else {
            ribbon(gui, middle(under_logo, 140));
        }
        const std::vector<Prompt> hints = how_to_play(controls_);
        for (const std::span<const Prompt> line : prompt_lines(gui, bounds.w, hints)) {
            const Rect rect = next(bounds.w, Font::line_height, prompt_pitch - Font::line_height);
            // The menu's own prompts have the bottom edge, and matter more.
            if (!gui.is_compact() ||
                rect.bottom() <= bounds.h - (controls_.device() == InputDevice::touch ? 2 : 18)) {
                prompts(gui, rect, line);
            }
        }
        gui.draw().text({0, bounds.h - 14, bounds.w - 6, Font::line_height},
                        fmt::format("v{}", game_version()), {.color = theme::dim, .align = Align::right});
    }

private:
    void players(Gui& gui, Rect line) const {
        const int width =
            (line.w + 4) * static_cast<int>(sessions_.roster().count()) / int{max_local_players} - 4;
        if (const std::optional<LocalIndex> player =
                player_tiles(gui, middle(line, width), sessions_, controls_)) {
            stack_.open(route::Sofa{*player});
        }
    }

    /// A compact screen has no room for the local players' names, so their hats go in a corner.
    void ribbon(Gui& gui, Rect rect) const {
        gui.draw().rounded_rect(rect, theme::black.faded(0.7F));
        gui.draw().text(rect, "8-bit forest survival", {.align = Align::centre});
        const int side = gui.at_least_target(33);
        if (sessions_.roster().count() > 1 && hats_tile(gui, {3, 3, side, side}, sessions_.roster())) {
            stack_.open(route::Sofa{controls_.latest_player()});
        }
    }

    void begin_solo(Mode mode, bool prepare) const {
        if (prepare) {
            stack_.open(route::Prepare{sessions_.new_match(mode)});
        } else {
            sessions_.play_solo(sessions_.new_match(mode));
        }
    }

    void open_daily_hunt() const {
        stack_.open(solo_rules(sessions_, {.mode = Mode::campaign, .stakes = {.daily = sessions_.today()}}));
    }

    void start() const {
        if (const MatchSettings& match = sessions_.options().match; match.stakes.daily) {
            open_daily_hunt();
        } else {
            begin_solo(match.mode, def(match.mode).has_difficulty);
        }
    }

    void go_on_with(const SavedRun& run) const {
        if (run.kind.value_or(SaveKind::solo) == SaveKind::solo) {
            sessions_.play_solo(sessions_.continued_match(), run);
        } else {
            stack_.open(route::Host{run});
        }
    }

    void main_buttons(Gui& gui, Rect row) const {
        const bool saved = !sessions_.saved_runs().empty();
        const int count = saved ? 3 : 2;
        const int below = gui.is_narrow() ? 1 : 0;
        row = gui.is_narrow() ? row : middle(row, (row.w + 4) * count / 3 - 4);
        // On a narrow screen START has a line to itself.
        const Rect first = gui.is_narrow() ? cut_top(row, row.h / 2) : column(row, 0, count);
        const auto place = [&](int index) { return column(row, index - below, count - below); };
        if (button(gui, first, {"start", "START"}, {.primary = true, .text_size = 2})) {
            start();
        }
        if (saved && button(gui, place(1), {"continue", "CONTINUE"}, {.primary = true, .text_size = 2})) {
            stack_.open(route::Saves{[this](const SavedRun& run) { go_on_with(run); }});
        }
        if (button(gui, place(count - 1), {"coop", "CO-OP"}, {.text_size = 2})) {
            stack_.open(route::Coop{});
        }
    }

    void mode_tiles(Gui& gui, Rect area, int lines) const {
        constexpr int count = enum_count<Mode> + 1;
        // Of two lines, the first has the longer names and so the fewer tiles.
        const int in_first = count / lines;
        const Rect first{area.x, area.y, area.w, area.h / lines};
        const Rect second{first.x, first.bottom(), first.w, first.h};
        const auto place = [&](int index) {
            return index < in_first ? column(first, index, in_first)
                                    : column(second, index - in_first, count - in_first);
        };
        for (const ModeDef& mode : modes) {
            if (button(gui, place(static_cast<int>(mode.mode)), {mode.id, mode.title},
                       {.icon = gfx::icon_of(mode.mode)})) {
                begin_solo(mode.mode, mode.has_builds);
            }
        }
        if (button(gui, place(count - 1), {"daily", "DAILY"}, {.icon = gfx::icon_of(gfx::MiscIcon::daily)})) {
            open_daily_hunt();
        }
    }

    void describe_focus(Gui& gui, Rect line) const {
        const std::string& focus = state.focus.widget;
        const std::string_view mode_id =
            focus == "start" ? def(sessions_.options().match.mode).id : std::string_view(focus);
        std::string text;
        if (const auto mode = std::ranges::find(modes, mode_id, &ModeDef::id); mode != modes.end()) {
            text = fmt::format("{}: {}", mode->title, mode->description);
        } else if (!sessions_.saved_runs().empty() && focus == "continue") {
            const Checkpoint& point = sessions_.saved_runs().front().point();
            text = fmt::format("Your latest campaign, on {}: {}.",
                               describe_level(point.difficulty, point.stakes),
                               describe({point.wave, point.in_lull}));
        } else if (focus == "sofa" || focus.starts_with("local_")) {
            text = "Change a name or a hat, or drop out.";
        } else if (focus == "daily") {
            text = fmt::format("DAILY HUNT: everyone's campaign for {}.", to_string(sessions_.today()));
        } else if (focus == "coop") {
            text = fmt::format("Any mode, with up to {} hunters.", tuning::max_players);
        } else {
            return;
        }
        gui.draw().rounded_rect(middle(line, std::min(line.w, gui.font().width(text) + 12)),
                                theme::black.faded(0.7F));
        gui.draw().wrapped_text(middle(line, line.w - 8), text,
                                {.color = theme::bright, .align = Align::centre});
    }

    /// Returns the y of the bottom of the buttons, which may wrap under `line`.
    int other_screens(Gui& gui, Rect line) const {
        struct Entry {
            Label label;
            int weight;
            std::optional<route::Route> to; ///< Empty to quit.
        };
        std::vector<Entry> entries{
            {{"story", "STORY"}, 14, route::Intro{}},
            {{"high_scores", "HIGH SCORES"}, 25, route::HighScores{sessions_.options().match.mode}},
            {{"achievements", "ACHIEVEMENTS"}, 28, route::Achievements{}},
            {{"journal", "JOURNAL"}, 18, route::Journal{}},
            {{"options", "OPTIONS"}, 18, route::Options{}},
            {{"credits", "CREDITS"}, 18, route::Credits{}},
        };
        if (!sessions_.in_page()) {
            entries.push_back({{"quit", "QUIT"}, 12, std::nullopt});
        }
        std::vector<ButtonSlot> slots;
        slots.reserve(entries.size());
        for (const Entry& entry : entries) {
            slots.push_back({entry.label.text, gui.is_narrow() ? 1 : entry.weight});
        }
        const std::vector<Rect> rects = wrap_buttons(gui, line, slots);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (button(gui, rects[i], entries[i].label)) {
                entries[i].to ? stack_.open(*entries[i].to) : stack_.quit();
            }
        }
        return rects.back().bottom();
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    const input::Controls& controls_;
};

} // namespace

ScreenPtr title_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls) {
    return std::make_unique<TitleScreen>(stack, sessions, controls);
}

} // namespace buckshot::app
