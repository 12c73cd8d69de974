#include "client/screens/core/common_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "common/platform/local_time.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

constexpr EnumArray<SaveKind, std::string_view> save_kind_titles{{"solo", "hosted", "dedicated server"}};
/// An act is pictured by the achievement for beating its boss.
constexpr std::array<Achievement, act_count> act_pictures{Achievement::cannoneer, Achievement::gravitron,
                                                          Achievement::hydra, Achievement::clockwork,
                                                          Achievement::queen};

std::string describe_crew(const Checkpoint& point) {
    std::vector<std::string> names;
    for (const Checkpoint::SavedPlayer& player : point.players) {
        if (!player.bot) {
            names.push_back(player.name);
        }
    }
    const std::size_t bots = point.players.size() - names.size();
    const std::string people = names.empty() ? "Nobody" : list_names(names);
    return bots == 0 ? people : fmt::format("{}, with {} bot{}", people, bots, bots == 1 ? "" : "s");
}

/// Whatever sets a save apart from an ordinary one, and then its kind.
std::string describe_kind(const SavedRun& run) {
    return fmt::format("{}{}{}", run.autosave ? "" : "recovery point, ",
                       run.point().ranked ? "" : "unranked, ",
                       run.kind ? save_kind_titles[*run.kind] : "older version");
}

/// Returns true when it is pressed.
bool save_card(Gui& gui, Rect card, std::string_view id, const SavedRun& run) {
    const Response response = tile(gui, id, card);
    const Checkpoint& point = run.point();
    DrawList& draw = gui.draw();
    const Point picture = cut_left(card, 42).centre();
    draw.icon(picture - Point{gfx::icon_side, gfx::icon_side},
              gfx::icon_of(act_pictures[static_cast<std::size_t>(act_of(point.wave))]), 2);
    cut_right(card, 7);
    Rect top{card.x, card.centre().y - Font::line_height - 1, card.w, Font::line_height + 1};
    Rect bottom{top.x, top.bottom(), top.w, top.h};
    const TextStyle aside{.color = theme::dim, .align = Align::right};
    const auto saved_at = std::chrono::floor<std::chrono::seconds>(run.saved_at);
    cut_right(top, draw.text(top, format_local_time("%Y-%m-%d %H:%M", saved_at), aside).w + 8);
    cut_right(bottom, draw.text(bottom, describe_kind(run), aside).w + 8);
    cut_left(top, draw.text(top, to_upper(describe({point.wave, point.in_lull})),
                            {.color = response.focused ? theme::accent : theme::bright})
                          .w +
                      8);
    draw.text(top, fmt::format("{}, {} points", difficulty_ids[point.difficulty], point.score),
              {.color = theme::dim});
    draw.text(bottom, describe_crew(point));
    return response.activated;
}

class SavesScreen : public Screen {
public:
    SavesScreen(ScreenStack& stack, std::vector<SavedRun> runs, route::Saves route)
        : stack_(stack), runs_(std::move(runs)), route_(std::move(route)) {}

    void show(Gui& gui) override {
        const std::size_t rows = std::clamp<std::size_t>(runs_.size(), 1, gui.is_tall() ? 5 : 4);
        const std::size_t pages = (runs_.size() + rows - 1) / rows;
        page_ = page_ < pages ? page_ : 0;
        gui.begin_panel("CONTINUE", 450);
        std::optional<std::size_t> picked;
        for (std::size_t i = page_ * rows; i < (page_ + 1) * rows; ++i) {
            Rect card = gui.row(41);
            cut_bottom(card, 3);
            if (i < runs_.size() && save_card(gui, card, fmt::format("save_{}", i + 1), runs_[i])) {
                picked = i;
            }
        }
        page_row(gui, pages, page_);
        back_row(stack_, gui);
        if (picked) {
            stack_.close();
            route_.on_pick(runs_[*picked]);
        }
    }

private:
    ScreenStack& stack_;
    std::vector<SavedRun> runs_;
    route::Saves route_;
    std::size_t page_ = 0;
};

} // namespace

ScreenPtr saves_screen(ScreenStack& stack, const SessionManager& sessions, const route::Saves& route) {
    return std::make_unique<SavesScreen>(stack, sessions.saved_runs(), route);
}

} // namespace buckshot::app
