#include "client/screens/core/run_widgets.hpp"
#include "client/screens/menu/menu_screens.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "common/platform/local_time.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

constexpr int picture_width = 42;

void draw_act_picture(Gui& gui, Rect area, const Checkpoint& point) {
    gui.draw().icon(area.centre() - Point{gfx::icon_side, gfx::icon_side},
                    gfx::icon_of(act_pictures[static_cast<std::size_t>(act_of(point.wave))]), 2);
}

std::string describe_time(const SavedRun& run) {
    return format_local_time("%Y-%m-%d %H:%M", std::chrono::floor<std::chrono::seconds>(run.saved_at));
}

std::string describe_score(const Checkpoint& point) {
    return fmt::format("{}, {} points", difficulty_ids[point.difficulty], point.score);
}

/// The hunters and guns, and then any peril, daily hunt or loop.
std::string describe_hunt(const Checkpoint& point) {
    constexpr std::size_t most_hunters = 3;
    std::vector<std::string> parts;
    const bool alone = std::ranges::count(point.players, false, &Checkpoint::SavedPlayer::bot) == 1;
    for (const Checkpoint::SavedPlayer& player : point.players) {
        if (const Loadout& loadout = player.build.loadout; !player.bot && parts.size() < most_hunters) {
            parts.push_back(alone ? describe(LoadoutChoice::of(loadout))
                                  : std::string(def(loadout.hunter).id));
        }
    }
    if (point.stakes.daily) {
        parts.push_back("daily hunt of " + to_string(*point.stakes.daily));
    } else if (point.stakes.peril > 0) {
        parts.push_back(describe_level(point.difficulty, point.stakes));
    }
    if (point.loop > 0) {
        parts.push_back(fmt::format("loop {}", point.loop));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

/// A panel row for a narrow screen, with each fact on a line of its own. Returns true when it is pressed.
bool stacked_save_card(Gui& gui, std::string_view id, const SavedRun& run) {
    constexpr int pitch = Font::line_height - 1;
    const Checkpoint& point = run.point();
    std::vector<std::pair<std::string, Color>> lines;
    for (const auto& [text, color] :
         {std::pair{to_upper(describe({point.wave, point.in_lull})), theme::accent},
          {describe_score(point), theme::bright},
          {describe_crew(point), theme::text},
          {describe_hunt(point), theme::text},
          {describe_time(run) + ", " + describe_kind(run), theme::dim}}) {
        for (std::string& line : gui.font().wrapped(text, gui.row(0).w - picture_width - 4)) {
            lines.emplace_back(std::move(line), color);
        }
    }
    Rect card = gui.row(static_cast<int>(lines.size()) * pitch + 8);
    gui.row(3);
    const Response response = tile(gui, id, card);
    draw_act_picture(gui, cut_left(card, picture_width), point);
    cut_top(card, 4);
    for (const auto& [text, color] : lines) {
        gui.draw().text(cut_top(card, pitch), text, {.color = color});
    }
    return response.activated;
}

/// Returns true when it is pressed.
bool save_card(Gui& gui, Rect card, std::string_view id, const SavedRun& run) {
    const Response response = tile(gui, id, card);
    const Checkpoint& point = run.point();
    DrawList& draw = gui.draw();
    draw_act_picture(gui, cut_left(card, picture_width), point);
    cut_right(card, 7);
    constexpr int pitch = Font::line_height - 1;
    Rect top{card.x, card.centre().y - 3 * pitch / 2, card.w, pitch};
    Rect bottom{top.x, top.bottom(), top.w, top.h};
    draw.text({top.x, bottom.bottom(), top.w, top.h}, describe_hunt(point), {.color = theme::dim});
    const TextStyle aside{.color = theme::dim, .align = Align::right};
    cut_right(top, draw.text(top, describe_time(run), aside).w + 8);
    cut_right(bottom, draw.text(bottom, describe_kind(run), aside).w + 8);
    cut_left(top, draw.text(top, to_upper(describe({point.wave, point.in_lull})),
                            {.color = response.focused ? theme::accent : theme::bright})
                          .w +
                      8);
    draw.text(top, describe_score(point), {.color = theme::dim});
    draw.text(bottom, describe_crew(point));
    return response.activated;
}

class SavesScreen : public Screen {
public:
    SavesScreen(ScreenStack& stack, std::vector<SavedRun> runs, route::Saves route)
        : stack_(stack), runs_(std::move(runs)), route_(std::move(route)) {}

    void show(Gui& gui) override {
        // A compact screen scrolls instead of turning pages.
        const std::size_t most_rows = gui.is_tall() ? 5 : 4;
        const std::size_t rows =
            std::max<std::size_t>(1, gui.is_compact() ? runs_.size() : std::min(runs_.size(), most_rows));
        const std::size_t pages = (runs_.size() + rows - 1) / rows;
        page_ = page_ < pages ? page_ : 0;
        gui.begin_panel("CONTINUE", gui.columns_width(450));
        std::optional<std::size_t> picked;
        for (std::size_t i = page_ * rows; i < (page_ + 1) * rows; ++i) {
            const std::string id = fmt::format("save_{}", i + 1);
            Rect card = gui.row(gui.is_narrow() ? 0 : gui.at_least_target(38) + 3);
            cut_bottom(card, 3);
            if (i < runs_.size() && (gui.is_narrow() ? stacked_save_card(gui, id, runs_[i])
                                                     : save_card(gui, card, id, runs_[i]))) {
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
