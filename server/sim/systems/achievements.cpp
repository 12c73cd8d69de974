#include "server/sim/systems/achievements.hpp"

#include "common/game/modes/defend_layout.hpp"
#include "server/sim/core/entity_ref.hpp"

#include <bitset>

namespace buckshot::sim {
namespace {
namespace achievement_rules {

constexpr int fireworks_kills = 10;
constexpr Ticks bad_timing_window = to_ticks(1s);
constexpr int double_figures = 10;
constexpr std::uint32_t exterminator_kills = 1000;
constexpr std::uint32_t good_friend_revives = 3;
constexpr int big_foot_stomps = 10;
constexpr Ticks still_standing_time = to_ticks(5min);
constexpr Ticks green_thumb_time = to_ticks(3min);
constexpr int top_banana_kills = 50;
constexpr int long_story_pieces = 20;

/// What a player has done that the world does not keep.
struct Progress {
    struct Shot {
        std::uint32_t number = 0;
        int kills = 0;

        bool operator==(const Shot&) const = default;
    };

    std::optional<Ticks> last_update; ///< When last, by the mode's clock.
    Ticks played = 0;                 ///< Not counting their time away.
    std::array<Shot, 8> shots{};      ///< The last few, since the pellets of several can be in flight.
    std::optional<Tick> last_shielded;
    bool fell_after_shield = false;
    int stomps = 0;   ///< On this mushroom.
    int upgrades = 0; ///< Bought in this lull.
    int monkeys = 0;
    std::bitset<entity_type_count> unhurt_by; ///< The bosses that have entered since their last wound.
    std::bitset<entity_type_count> beaten;
    bool beat_one_unhurt = false;

    bool operator==(const Progress&) const = default;
};

/// All that an achievement is judged by.
struct AchievementContext {
    const World& world;
    const Player& player;
    const Progress& progress;

    [[nodiscard]] bool is_in(Mode mode) const { return world.settings.mode == mode; }
    [[nodiscard]] bool lasted(Ticks time) const { return progress.played >= time; }
};

template <EntityType boss>
bool beat(const AchievementContext& it) {
    return it.progress.beaten[static_cast<std::size_t>(boss)];
}

bool set_off_fireworks(const AchievementContext& it) {
    return std::ranges::max(it.progress.shots, {}, &Progress::Shot::kills).kills >= fireworks_kills;
}

bool won_on_hard(const AchievementContext& it) {
    return it.world.outcome == Outcome::won && it.world.settings.difficulty == Difficulty::hard;
}

bool kept_trees_whole(const AchievementContext& it) {
    return it.is_in(Mode::defend) &&
           std::ranges::min(it.world.match_state.defend()->segments) == tree_segments &&
           it.lasted(green_thumb_time);
}

struct AchievementCondition {
    Achievement achievement;
    bool (*holds)(const AchievementContext&);
};

// clang-format off
constexpr auto conditions = std::to_array<AchievementCondition>({
    {Achievement::cannoneer, beat<EntityType::cannoneer>},
    {Achievement::gravitron, beat<EntityType::gravitron>},
    {Achievement::hydra, beat<EntityType::hydra>},
    {Achievement::clockwork, beat<EntityType::clockwork>},
    {Achievement::queen, beat<EntityType::queen>},
    {Achievement::fireworks, set_off_fireworks},
    {Achievement::bad_timing, [](const AchievementContext& it) { return it.progress.fell_after_shield; }},
    {Achievement::first_blood, [](const AchievementContext& it) { return it.player.kills > 0; }},
    {Achievement::tenth_wave,
     [](const AchievementContext& it) { return it.is_in(Mode::classic) && it.world.wave >= double_figures; }},
    {Achievement::exterminator, [](const AchievementContext& it) { return it.player.kills >= exterminator_kills; }},
    {Achievement::good_friend, [](const AchievementContext& it) { return it.player.revives >= good_friend_revives; }},
    {Achievement::untouched, [](const AchievementContext& it) { return it.progress.beat_one_unhurt; }},
    {Achievement::big_foot, [](const AchievementContext& it) { return it.progress.stomps >= big_foot_stomps; }},
    {Achievement::big_spender, [](const AchievementContext& it) { return it.progress.upgrades >= int{offer_count}; }},
    {Achievement::hard_won, won_on_hard},
    {Achievement::five_minutes,
     [](const AchievementContext& it) { return it.is_in(Mode::horde) && it.lasted(still_standing_time); }},
    {Achievement::green_thumb, kept_trees_whole},
    {Achievement::top_banana, [](const AchievementContext& it) { return it.progress.monkeys >= top_banana_kills; }},
    {Achievement::long_story,
     [](const AchievementContext& it) { return it.world.predicted(it.player).status.tail >= long_story_pieces; }},
});
// clang-format on
static_assert(in_order(conditions, &AchievementCondition::achievement));

void track_kill(Progress& progress, const Event& kill) {
    progress.monkeys += kill.entity_type == EntityType::monkey ? 1 : 0;
    if (kill.number != 0) {
        Progress::Shot& shot = progress.shots[kill.number % progress.shots.size()];
        shot = {kill.number, shot.number == kill.number ? shot.kills + 1 : 1};
    }
}

/// Something that the player did, or that befell them.
void track_own_event(Progress& progress, const Event& event) {
    switch (event.kind) {
    case EventKind::kill: track_kill(progress, event); break;
    case EventKind::player_hurt: progress.unhurt_by.reset(); break;
    case EventKind::stomp: ++progress.stomps; break;
    case EventKind::bought: progress.upgrades += event.number < offer_count ? 1 : 0; break;
    case EventKind::pickup:
        progress.stomps = static_cast<Item>(event.number) == Item::mushroom ? 0 : progress.stomps;
        break;
    case EventKind::cocooned:
        progress.fell_after_shield =
            progress.last_shielded && event.tick - *progress.last_shielded <= bad_timing_window;
        break;
    default: break;
    }
}

/// Something that befell the whole team.
void track_team_event(Progress& progress, const World& world, const Event& event) {
    const auto entity_type = static_cast<std::size_t>(event.entity_type);
    if (event.kind == EventKind::lull) {
        progress.upgrades = 0;
    } else if (event.kind == EventKind::boss) {
        progress.unhurt_by.set(entity_type);
    } else if (event.kind == EventKind::boss_down && count_of_type(world, event.entity_type) == 0) {
        progress.beaten.set(entity_type);
        progress.beat_one_unhurt = progress.beat_one_unhurt || progress.unhurt_by[entity_type];
    }
}

void track_progress(Progress& progress, const World& world, const Player& player,
                    std::span<const Event> events) {
    const Ticks passed = world.state.elapsed - progress.last_update.value_or(world.state.elapsed - 1);
    progress.last_update = world.state.elapsed;
    for (const Event& event : events) {
        if (event.player == player.id) {
            track_own_event(progress, event);
        } else if (event.player == PlayerId::none) {
            track_team_event(progress, world, event);
        }
    }
    if (world.predicted(player).has(Power::shield)) {
        progress.last_shielded = world.tick;
    }
    if (player.away) {
        progress.unhurt_by.reset(); // Nothing can hurt them, so it is no feat.
    } else {
        progress.played += passed;
    }
}

} // namespace achievement_rules
} // namespace

void award_achievements(World& world, Events& events, std::size_t first) {
    if (!world.settings.ranked()) {
        return;
    }
    const std::size_t count = events.size() - first;
    for (Player& player : world.players) {
        auto& progress = player.achievement_progress.as<achievement_rules::Progress>();
        achievement_rules::track_progress(progress, world, player, std::span(events).subspan(first, count));
        for (const auto& [achievement, holds] : achievement_rules::conditions) {
            if (!player.earned[achievement] && holds({world, player, progress})) {
                player.earned[achievement] = true;
                events.push_back({.kind = EventKind::achievement,
                                  .tick = world.tick,
                                  .position = world.predicted(player).position,
                                  .player = player.id,
                                  .number = static_cast<std::uint32_t>(achievement)});
            }
        }
    }
}

} // namespace buckshot::sim
