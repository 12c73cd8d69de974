#include "client/screens/summary/summary_screens.hpp"

#include "client/screens/core/common_widgets.hpp"
#include "client/screens/summary/build_widgets.hpp"
#include "client/screens/summary/run_summary.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

/// A page about one local player, whose only widget is BACK.
class PlayerPage : public Screen {
protected:
    PlayerPage(ScreenStack& screens, const GameClient& game, PlayerId about)
        : stack(screens), client(game), player(about) {
        // A page that scrolls opens at its top, and not at that button.
        state.focus.widget = state.revealed = "back";
    }

    /// "YOUR RUN", or with the player's name if several play at this machine.
    [[nodiscard]] std::string title(std::string_view subject) const {
        const View& view = client.view();
        const PlayerView* const named = view.local_players.size() > 1 ? view.find(player) : nullptr;
        return fmt::format("{} {}", named != nullptr ? to_upper(named->name) + "'S" : "YOUR", subject);
    }

    ScreenStack& stack;
    const GameClient& client;
    PlayerId player;
};

class BuildScreen : public PlayerPage {
public:
    BuildScreen(ScreenStack& screens, const GameClient& game, PlayerId about)
        : PlayerPage(screens, game, about) {}

    void show(Gui& gui) override {
        const std::vector<BuildItem> build = build_of(client.view(), player);
        gui.begin_panel(title("BUILD"), build_panel_width(gui, build));
        run_facts_rows(gui, client.view());
        build_rows(gui, build);
        gui.pin_footer();
        back_row(stack, gui);
    }
};

class SummaryScreen : public PlayerPage {
public:
    SummaryScreen(ScreenStack& screens, const GameClient& game, PlayerId about)
        : PlayerPage(screens, game, about) {}

    void show(Gui& gui) override {
        const std::optional<RunSummary> summary = summarize_run(client.view(), player);
        gui.begin_panel(title("RUN"),
                        build_panel_width(gui, summary ? summary->build : std::span<const BuildItem>{}));
        if (summary) {
            ending_row(gui, summary->ending, gui.is_tall() && summary->build.empty() ? 102 : 62);
            figure_rows(gui, summary->figures, gui.is_narrow() ? 3 : summary->figures.size());
            run_facts_rows(gui, client.view());
            if (!summary->build.empty()) {
                build_heading(gui);
                build_rows(gui, summary->build);
            }
        }
        gui.pin_footer();
        back_row(stack, gui);
    }

private:
    void ending_row(Gui& gui, const Ending& ending, int side) {
        constexpr int pitch = 11;
        // On a narrow screen the advice goes under the picture.
        const std::vector<std::string> advice =
            gui.font().wrapped(gui.is_narrow() ? "" : ending.advice, gui.row(0).w - side - 8);
        const int detail_height = ending.detail.empty() ? 0 : Font::line_height;
        const int text_height = 34 + detail_height + static_cast<int>(advice.size()) * pitch;
        DrawList& draw = gui.draw();
        Rect row = gui.row(std::max(side, text_height));
        const Rect frame{row.x, row.centre().y - side / 2, side, side};
        draw.rounded_rect(frame, theme::border);
        portraits_.draw(gui, frame.expanded(-1), ending.picture, {.animated = true, .max_scale = 3});
        cut_left(row, side + 8);
        cut_top(row, (row.h - text_height) / 2);
        draw.text(cut_top(row, Font::line_height), ending.caption, {.color = theme::dim});
        draw.text(cut_top(row, 20), ending.name,
                  {.color = theme::accent, .size = gui.font().width(ending.name, 2) <= row.w ? 2 : 1});
        draw.text(cut_top(row, detail_height), ending.detail, {.color = theme::bright});
        cut_top(row, 2);
        for (const std::string& line : advice) {
            draw.text(cut_top(row, pitch), line);
        }
        if (gui.is_narrow() && !ending.advice.empty()) {
            gap(gui);
            paragraph(gui, ending.advice);
        }
    }

    Portraits portraits_;
};

} // namespace

ScreenPtr build_screen(ScreenStack& stack, const GameClient& client, PlayerId player) {
    return std::make_unique<BuildScreen>(stack, client, player);
}

ScreenPtr summary_screen(ScreenStack& stack, const GameClient& client, PlayerId player) {
    return std::make_unique<SummaryScreen>(stack, client, player);
}

} // namespace buckshot::app
