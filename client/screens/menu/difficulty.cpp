#include "client/screens/core/common_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

constexpr EnumArray<Difficulty, std::string_view> difficulty_descriptions{
    {"A walk in the woods, with time to learn each monster.", "The forest as the Queen planned it.",
     "For hunters who know every trick."}};

class DifficultyScreen : public Screen {
public:
    DifficultyScreen(ScreenStack& stack, SessionManager& sessions, MatchSettings match)
        : stack_(stack), sessions_(sessions), match_(std::move(match)) {
        state.focus.widget = difficulty_ids[match_.difficulty];
    }

    void show(Gui& gui) override {
        constexpr std::array icons{gfx::icon_of(Item::berry), gfx::icon_of(Achievement::queen),
                                   gfx::icon_of(Achievement::exterminator)};
        gui.begin_panel(def(match_.mode).title, 360);
        paragraph(gui, def(match_.mode).description);
        gap(gui);
        const Rect row = gui.row(56);
        for (const Difficulty difficulty : enum_values<Difficulty>()) {
            const std::string title = difficulty_title(difficulty);
            const auto index = static_cast<std::size_t>(difficulty);
            const bool pressed = button(gui, column(row, static_cast<int>(index), enum_count<Difficulty>),
                                        {difficulty_ids[difficulty], title}, {.icon = icons[index]});
            match_.difficulty =
                state.focus.widget == difficulty_ids[difficulty] ? difficulty : match_.difficulty;
            if (pressed) {
                sessions_.play_solo(match_);
            }
        }
        gap(gui);
        paragraph(gui, difficulty_descriptions[match_.difficulty], theme::dim);
        back_row(stack_, gui);
    }

private:
    ScreenStack& stack_;
    SessionManager& sessions_;
    MatchSettings match_;
};

} // namespace

ScreenPtr difficulty_screen(ScreenStack& stack, SessionManager& sessions, const MatchSettings& match) {
    return std::make_unique<DifficultyScreen>(stack, sessions, match);
}

} // namespace buckshot::app
