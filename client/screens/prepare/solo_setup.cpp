#include "client/screens/core/run_widgets.hpp"
#include "client/screens/prepare/prepare_screens.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

constexpr EnumArray<Difficulty, std::string_view> difficulty_descriptions{
    {"A walk in the woods, with time to learn each monster.", "The forest as the Queen planned it.",
     "For hunters who know every trick."}};

class SoloSetupScreen : public Screen {
public:
    SoloSetupScreen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls,
                    MatchSettings match)
        : stack_(stack),
          sessions_(sessions),
          controls_(controls),
          match_(std::move(match)),
          seed_(match_.seed) {
        state.focus.widget = match_.stakes.peril > 0 ? "peril" : difficulty_ids[match_.difficulty];
        if (!def(match_.mode).has_difficulty) {
            state.focus.widget = "begin";
        }
    }

    void show(Gui& gui) override {
        const ModeDef& mode = def(match_.mode);
        gui.begin_panel(mode.title, 360);
        paragraph(gui, mode.description);
        gap(gui);
        loadout_tile(stack_, sessions_, gui, gui.row(gui.at_least_target(26)), controls_.latest_player());
        gap(gui);
        std::optional<Start> start;
        if (mode.has_difficulty) {
            start = level_buttons(gui);
            gui.draw().wrapped_text(gui.row((gui.is_narrow() ? 2 : 1) * Font::line_height + 4),
                                    describe_level(), {.color = theme::dim, .align = Align::centre});
        } else if (button(gui, gui.row(30), {"begin", "BEGIN"}, {.primary = true, .text_size = 2})) {
            start = Start::play;
        }
        gui.row(2);
        // The press on a button may also be what ends the typing of a seed.
        seed_row_.show(gui, seed_);
        if (start && seed_row_.is_valid()) {
            begin(*start);
        }
        back_row(stack_, gui);
    }

private:
    enum class Start : std::uint8_t { play, choose_peril };

    void begin(Start start) {
        if (start == Start::play) {
            sessions_.play_solo(RunRules{match_.mode, match_.difficulty, {}, seed_}.applied_to(match_));
            return;
        }
        const int peril = match_.stakes.peril > 0 ? match_.stakes.peril : sessions_.highest_peril();
        stack_.open(solo_rules(sessions_, {match_.mode, Difficulty::hard, {peril}, seed_}));
    }

    std::optional<Start> level_buttons(Gui& gui) {
        std::optional<Start> start;
        constexpr EnumArray<Difficulty, gfx::Icon> icons{{gfx::icon_of(Item::berry),
                                                          gfx::icon_of(Achievement::queen),
                                                          gfx::icon_of(Achievement::exterminator)}};
        constexpr int count = enum_count<Difficulty> + 1;
        const Rect row = gui.row(56);
        for (const Difficulty difficulty : enum_values<Difficulty>()) {
            const std::string title = difficulty_title(difficulty);
            const bool pressed = button(gui, column(row, static_cast<int>(difficulty), count),
                                        {difficulty_ids[difficulty], title}, {.icon = icons[difficulty]});
            if (pressed || (!start && state.focus.widget == difficulty_ids[difficulty])) {
                match_.difficulty = difficulty;
            }
            start = pressed ? Start::play : start;
        }
        const int highest = sessions_.highest_peril();
        const gfx::MiscIcon icon = highest > 0 ? gfx::MiscIcon::peril : gfx::MiscIcon::locked;
        if (button(gui, column(row, count - 1, count), {"peril", "PERIL"},
                   {.icon = gfx::icon_of(icon), .enabled = highest > 0})) {
            start = Start::choose_peril;
        }
        return start;
    }

    [[nodiscard]] std::string describe_level() const {
        if (state.focus.widget != "peril") {
            return std::string(difficulty_descriptions[match_.difficulty]);
        }
        const int highest = sessions_.highest_peril();
        return highest > 0 ? fmt::format("Above hard, one rule at a time. {} of {} open.", highest, max_peril)
                           : "Win on hard to open the first peril.";
    }

    ScreenStack& stack_;
    SessionManager& sessions_;
    const input::Controls& controls_;
    MatchSettings match_;
    std::optional<Seed> seed_;
    SeedRow seed_row_;
};

} // namespace

ScreenPtr solo_setup_screen(ScreenStack& stack, SessionManager& sessions, const input::Controls& controls,
                            const MatchSettings& match) {
    return std::make_unique<SoloSetupScreen>(stack, sessions, controls, match);
}

} // namespace buckshot::app
