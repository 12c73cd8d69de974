#include "client/screens/core/run_widgets.hpp"

#include "common/base/number.hpp"
#include "common/protocol/controls.hpp"

#include <fmt/format.h>

#include <limits>

namespace buckshot::app {

using namespace ui;

namespace {

/// Longer than any seed, so that one that is too long is refused instead of cut short.
constexpr TextField seed_field{{"seed", "SEED"}, 32, "random"};

struct RunLevel {
    Difficulty difficulty = Difficulty::normal;
    Stakes stakes;
};

std::vector<RunLevel> levels_on_offer(const SessionManager& sessions, const RunRules& rules) {
    std::vector<RunLevel> levels;
    for (const Difficulty difficulty : enum_values<Difficulty>()) {
        levels.push_back({difficulty});
    }
    for (int peril = 1; peril <= std::max(sessions.highest_peril(), rules.stakes.peril); ++peril) {
        levels.push_back({Difficulty::hard, {peril}});
    }
    levels.push_back({Difficulty::normal, {.daily = sessions.today()}});
    return levels;
}

void draw_loadout_icons(Gui& gui, Rect& area, const LoadoutChoice& choice) {
    for (const gfx::Icon icon : {choice_icon(choice.hunter), choice_icon(choice.gun)}) {
        gui.draw().icon({cut_left(area, gfx::icon_side + 1).x, area.centre().y - gfx::icon_side / 2}, icon);
    }
}

} // namespace

std::string level_title(Difficulty difficulty, const Stakes& stakes) {
    if (stakes.daily) {
        return "DAILY HUNT";
    }
    return stakes.peril > 0 ? fmt::format("PERIL {}", stakes.peril) : difficulty_title(difficulty);
}

std::string describe_level(Difficulty difficulty, const Stakes& stakes) {
    if (stakes.daily) {
        return "the daily hunt";
    }
    return stakes.peril > 0 ? fmt::format("peril {}", stakes.peril) : std::string(difficulty_ids[difficulty]);
}

std::string rules_title(const RunRules& rules) {
    const ModeDef& mode = def(rules.mode);
    return std::string(mode.title) +
           (mode.has_difficulty ? ", " + level_title(rules.difficulty, rules.stakes) : "");
}

std::string describe(const LoadoutChoice& choice) {
    return fmt::format("{}, {}", choice.hunter ? def(*choice.hunter).id : "random",
                       choice.gun ? def(*choice.gun).id : "random");
}

bool level_row(Gui& gui, const SessionManager& sessions, RunRules& rules) {
    const std::vector<RunLevel> levels = levels_on_offer(sessions, rules);
    std::vector<std::string> titles;
    titles.reserve(levels.size());
    for (const RunLevel& level : levels) {
        titles.push_back(level_title(level.difficulty, level.stakes));
    }
    auto chosen = static_cast<std::size_t>(
        std::ranges::find(titles, level_title(rules.difficulty, rules.stakes)) - titles.begin());
    if (!choice(gui, {"difficulty", "DIFFICULTY"}, titles, chosen)) {
        return false;
    }
    rules.difficulty = levels[chosen].difficulty;
    rules.stakes = levels[chosen].stakes;
    return true;
}

void choose_rules(GameSession& session, const RunRules& rules) {
    RunRules current = RunRules::of(session.client.lobby());
    if (std::exchange(current.seed, rules.seed) != rules.seed) {
        session.client.choose_seed(rules.seed);
    }
    if (current != rules) {
        session.client.choose_mode(rules.mode, rules.difficulty, rules.stakes.peril,
                                   rules.stakes.daily.has_value());
    }
}

route::Rules lobby_rules(GameSession& session) {
    route::Rules route{.get = [&session] { return RunRules::of(session.client.lobby()); }};
    if (const Lobby& lobby = session.client.lobby();
        may_choose_mode(lobby, session.client.self()) && !lobby.resume) {
        route.set = [&session](const RunRules& rules) { choose_rules(session, rules); };
    }
    return route;
}

route::Rules solo_rules(SessionManager& sessions, const RunRules& rules) {
    const auto chosen = std::make_shared<RunRules>(rules);
    return {
        .get = [chosen] { return *chosen; },
        .set = [chosen](const RunRules& changed) { *chosen = changed; },
        .begin = [chosen,
                  &sessions] { sessions.play_solo(chosen->applied_to(sessions.new_match(chosen->mode))); }};
}

bool SeedRow::show(Gui& gui, std::optional<Seed>& seed) {
    const std::optional<Seed> before = seed;
    const bool was_editing = gui.state().text_edit.has_value();
    if (!was_editing && is_valid()) {
        draft_ = seed ? std::to_string(*seed) : "";
    }
    text_field(gui, seed_field, draft_);
    if (was_editing && !gui.state().text_edit) {
        const std::string typed(trim(draft_));
        const std::optional<Seed> parsed = parse_decimal<Seed>(typed);
        error_.clear();
        if (parsed || typed.empty()) {
            seed = parsed;
        } else {
            error_ = fmt::format("That is not a seed. Type a whole number from 0 to {}, or nothing.",
                                 std::numeric_limits<Seed>::max());
            gui.play(UiSound::error);
        }
    }
    if (!error_.empty()) {
        paragraph(gui, error_, theme::bad);
    }
    return seed != before;
}

int loadout_row_height(const Gui& gui) {
    return std::max(gui.row_height(), gfx::icon_side + 4);
}

void loadout_tile(ScreenStack& stack, const SessionManager& sessions, Gui& gui, Rect rect,
                  LocalIndex chooser) {
    const Response response = tile(gui, "loadout", rect);
    if (response.activated) {
        stack.open(route::ChooseLoadout{chooser});
    }
    constexpr int pair_width = 2 * gfx::icon_side + 2;
    constexpr int spacing = 4;
    const std::vector<LocalIndex> players = sessions.roster().players();
    const LoadoutChoice first = sessions.loadouts().choice(0);
    const int icons_width = static_cast<int>(players.size()) * (pair_width + spacing);
    const std::string names = fmt::format("{}, {}", first.hunter ? def(*first.hunter).title : "RANDOM HUNTER",
                                          first.gun ? def(*first.gun).title : "RANDOM GUN");
    const auto fits = [&](std::string_view text) {
        return icons_width + gui.font().width(text) + spacing <= rect.w;
    };
    std::string caption = players.size() > 1 ? "HUNTERS AND GUNS" : names;
    if (!fits(caption)) {
        caption = fits("CHOOSE") ? "CHOOSE" : "";
    }
    Rect area = middle(rect, icons_width + (caption.empty() ? -spacing : gui.font().width(caption)));
    for (const LocalIndex player : players) {
        draw_loadout_icons(gui, area, sessions.loadouts().choice(player));
        cut_left(area, spacing);
    }
    if (!caption.empty()) {
        gui.draw().text(area, caption, {.color = response.focused ? theme::accent : theme::bright});
    }
}

} // namespace buckshot::app
