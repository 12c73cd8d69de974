#include "server/sim/records/achievements.hpp"

#include "common/game/modes/defend_layout.hpp"
#include "server/sim/core/entity_ref.hpp"

#include <bitset>

namespace buckshot::sim {
namespace {
namespace achievement_rules {

constexpr int fireworks_kills = 10;
constexpr Ticks bad_timing_window = to_ticks(1s);
constexpr int tenth_wave_number = 10;
constexpr std::uint32_t exterminator_kills = 1000;
constexpr std::uint32_t good_friend_revives = 3;
constexpr int big_foot_stomps = 10;
constexpr int big_spender_upgrades = 3;
constexpr Ticks still_standing_time = to_ticks(5min);
constexpr Ticks green_thumb_time = to_ticks(3min);
constexpr int top_banana_kills = 50;
constexpr int long_story_pieces = 20;

/// Per-player statistics that only achievements need.
struct Progress {
    struct Shot {
        std::uint32_t number = 0;
        int kills = 0;

        bool operator==(const Shot&) const = default;
    };

    std::optional<Ticks> last_update; ///< The mode's clock at the last update.
    Ticks played = 0;                 ///< Excludes time spent away.
    std::array<Shot, 8> shots{};      ///< Recent shots; several can have pellets in flight.
    std::optional<Tick> last_shielded;
    bool fell_after_shield = false;
    int stomps = 0;   ///< Since the last mushroom pickup.
    int upgrades = 0; ///< Bought in this lull.
    int monkeys = 0;
    /// The bosses that have entered since the player was last hurt.
    std::bitset<entity_type_count> bosses_without_damage;
    std::bitset<entity_type_count> beaten;
    bool beat_one_unhurt = false;

    bool operator==(const Progress&) const = default;
};

/// The inputs to an achievement's condition.
struct AchievementContext {
    const World& world;
    const Player& player;
    const Progress& progress;

    [[nodiscard]] bool is_in(Mode mode) const { return world.settings.mode == mode; }
    [[nodiscard]] bool lasted(Ticks time) const { return progress.played >= time; }
};

template <EntityType boss>
bool has_beaten(const AchievementContext& context) {
    return context.progress.beaten[static_cast<std::size_t>(boss)];
}

bool set_off_fireworks(const AchievementContext& context) {
    return std::ranges::max(context.progress.shots, {}, &Progress::Shot::kills).kills >= fireworks_kills;
}

bool won_on_hard(const AchievementContext& context) {
    return context.is_in(Mode::campaign) && context.world.outcome == Outcome::won &&
           context.world.settings.difficulty == Difficulty::hard;
}

bool kept_trees_undamaged(const AchievementContext& context) {
    return context.is_in(Mode::defend) &&
           std::ranges::min(context.world.match_state.defend()->segments) == tree_segments &&
           context.lasted(green_thumb_time);
}

struct AchievementCondition {
    Achievement achievement;
    bool (*holds)(const AchievementContext&);
};

// clang-format off
constexpr auto conditions = std::to_array<AchievementCondition>({
    {Achievement::cannoneer, has_beaten<EntityType::cannoneer>},
    {Achievement::gravitron, has_beaten<EntityType::gravitron>},
    {Achievement::hydra, has_beaten<EntityType::hydra>},
    {Achievement::clockwork, has_beaten<EntityType::clockwork>},
    {Achievement::queen, has_beaten<EntityType::queen>},
    {Achievement::fireworks, set_off_fireworks},
    {Achievement::bad_timing,
     [](const AchievementContext& context) { return context.progress.fell_after_shield; }},
    {Achievement::first_blood, [](const AchievementContext& context) { return context.player.kills > 0; }},
    {Achievement::tenth_wave, [](const AchievementContext& context) {
         return context.is_in(Mode::classic) && context.world.wave >= tenth_wave_number;
     }},
    {Achievement::exterminator,
     [](const AchievementContext& context) { return context.player.kills >= exterminator_kills; }},
    {Achievement::good_friend,
     [](const AchievementContext& context) { return context.player.revives >= good_friend_revives; }},
    {Achievement::untouched,
     [](const AchievementContext& context) { return context.progress.beat_one_unhurt; }},
    {Achievement::big_foot,
     [](const AchievementContext& context) { return context.progress.stomps >= big_foot_stomps; }},
    {Achievement::big_spender,
     [](const AchievementContext& context) { return context.progress.upgrades >= big_spender_upgrades; }},
    {Achievement::hard_won, won_on_hard},
    {Achievement::five_minutes, [](const AchievementContext& context) {
         return context.is_in(Mode::horde) && context.lasted(still_standing_time);
     }},
    {Achievement::green_thumb, kept_trees_undamaged},
    {Achievement::top_banana,
     [](const AchievementContext& context) { return context.progress.monkeys >= top_banana_kills; }},
    {Achievement::long_story, [](const AchievementContext& context) {
         return context.world.predicted(context.player).status.tail >= long_story_pieces;
     }},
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

/// Handles an event that names this player.
void track_own_event(Progress& progress, const Event& event) {
    switch (event.kind) {
    case EventKind::kill: track_kill(progress, event); break;
    case EventKind::player_hurt: progress.bosses_without_damage.reset(); break;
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

/// Handles an event that names no player.
void track_team_event(Progress& progress, const World& world, const Event& event) {
    const auto entity_type = static_cast<std::size_t>(event.entity_type);
    if (event.kind == EventKind::lull) {
        progress.upgrades = 0;
    } else if (event.kind == EventKind::boss) {
        progress.bosses_without_damage.set(entity_type);
    } else if (event.kind == EventKind::boss_down && count_of_type(world, event.entity_type) == 0) {
        progress.beaten.set(entity_type);
        progress.beat_one_unhurt = progress.beat_one_unhurt || progress.bosses_without_damage[entity_type];
    }
}

void track_progress(Progress& progress, const World& world, const Player& player,
                    std::span<const Event> events) {
    const Ticks ticks_passed = world.state.elapsed - progress.last_update.value_or(world.state.elapsed - 1);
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
        // A player who is away cannot be hurt, so the fight does not count.
        progress.bosses_without_damage.reset();
    } else {
        progress.played += ticks_passed;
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
