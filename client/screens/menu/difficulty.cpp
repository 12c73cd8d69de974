#include "client/screens/core/common_widgets.hpp"
#include "client/screens/core/screens.hpp"

namespace buckshot::app {
namespace {

using namespace ui;

constexpr ByEnum<Difficulty, std::string_view> difficulty_blurbs{
    {"A walk in the woods, with time to learn each monster.", "The forest as the Queen planned it.",
     "For hunters who know every trick."}};

class DifficultyChoice : public Screen {
public:
    explicit DifficultyChoice(MatchSettings match) : match_(std::move(match)) {
        page.focus.widget = difficulty_title(match_.difficulty);
    }

    void show(Shell& shell, Gui& gui) override {
        constexpr std::array icons{render::icon_of(Item::berry), render::icon_of(Achievement::queen),
                                   render::icon_of(Achievement::exterminator)};
        gui.card(traits(match_.mode).title, 360);
        paragraph(gui, traits(match_.mode).blurb);
        gap(gui);
        const Rect row = gui.row(56);
        for (const Difficulty difficulty : all_of<Difficulty>()) {
            const std::string title = difficulty_title(difficulty);
            const auto index = static_cast<std::size_t>(difficulty);
            const bool pressed = button(gui, column(row, static_cast<int>(index), count_of<Difficulty>),
                                        title, {.icon = icons[index]});
            match_.difficulty = page.focus.widget == title ? difficulty : match_.difficulty;
            if (pressed) {
                shell.play_solo(match_);
            }
        }
        gap(gui);
        paragraph(gui, difficulty_blurbs[match_.difficulty], theme::dim);
        back_row(shell, gui);
    }

private:
    MatchSettings match_;
};

} // namespace

ScreenPtr difficulty_screen(const MatchSettings& match) {
    return std::make_unique<DifficultyChoice>(match);
}

} // namespace buckshot::app
