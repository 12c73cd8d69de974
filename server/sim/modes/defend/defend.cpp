// Spiders cross a clearing from the east, to eat the three heart trees on its west side.

#include "common/game/modes/defend_layout.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/modes/mode_list.hpp"

#include <utility>

namespace buckshot::sim {
namespace {
namespace defend {

constexpr Score first_score = 10;
constexpr Ticks protection_time = to_ticks(2s);
constexpr Vec2 start_position{900, 1130};
/// The area in which spiders spawn.
constexpr Aabb east_side{{defended_clearing.max.x - 260, defended_clearing.min.y + 40},
                         defended_clearing.max - Vec2{0, 40}};
/// The spiders present at the start: one of each speed tier, to teach what the colours mean.
constexpr std::array<std::pair<SpeedTier, Vec2>, 3> first_spiders{
    {{SpeedTier::green, {1480, 980}}, {SpeedTier::blue, {1900, 1300}}, {SpeedTier::red, {2190, 1130}}}};

constexpr WaveClock waves{to_ticks(30s)};
constexpr Ticks ramp_time = to_ticks(3min);
constexpr float first_spawn_interval = to_ticks(4s);
constexpr float ramped_spawn_interval = to_ticks(1s);
/// For one player. No more spawn while this many are alive.
constexpr float max_spiders = 100;
constexpr float spitter_chance = 0.12F;
/// After `ramp_time`, each wave adds this much to the chance of a large spider.
constexpr float large_growth = 0.03F;
constexpr float max_large_chance = 0.4F;

/// Kills are rarer than in the campaign, so each is more likely to drop a power-up.
constexpr std::array drops{Item::boots, Item::mushroom, Item::clock};
constexpr float drop_chance = 0.07F;

/// The ticks between spawns, for one player.
float spawn_interval(Ticks elapsed) {
    const float ramp_fraction = static_cast<float>(elapsed) / ramp_time;
    return ramp_fraction < 1
               ? first_spawn_interval + (ramped_spawn_interval - first_spawn_interval) * ramp_fraction
               : ramped_spawn_interval / ramp_fraction;
}

EntityType pick_type(World& world) {
    const int late_waves = std::max(world.wave - ramp_time / waves.wave_time, 0);
    const float large_chance = std::min(large_growth * static_cast<float>(late_waves), max_large_chance);
    const float roll = world.random.next_float();
    if (roll < spitter_chance && world.wave > 1) {
        return EntityType::spitter;
    }
    return 1 - roll <= large_chance ? EntityType::large : EntityType::spider;
}

void spawn_spider(World& world, Events& events) {
    constexpr std::array tiers{SpeedTier::green, SpeedTier::blue, SpeedTier::red};
    Random& random = world.random;
    const Vec2 position = find_spawn_position(world, [&random] {
        return Vec2{random.range(east_side.min.x, east_side.max.x),
                    random.range(east_side.min.y, east_side.max.y)};
    });
    const EntityRef spider = spawn(world, pick_type(world), position, Entrance::burrow, events);
    spider.speed_tier() = tiers[random.next_int(tiers.size())];
}

void set_lives(Player& player, int lives) {
    player.lives = lives;
    player.out = lives == 0;
}

void lose_life(World& world, Player& player, Events& events) {
    set_lives(player, player.lives - 1);
    player.protection_left = player.out ? 0 : protection_time;
    if (player.out) {
        world.predicted(player).status = {};
    }
    events.push_back({.kind = EventKind::life_lost,
                      .tick = world.tick,
                      .position = world.predicted(player).position,
                      .player = player.id,
                      .number = static_cast<std::uint32_t>(player.lives)});
}

void drop_power(EntityRef corpse, Player* /*killer*/) {
    Random& random = corpse.world.random;
    if (random.chance(drop_chance)) {
        drop_item(corpse.world, drops[random.next_int(drops.size())], corpse.position(), corpse.events);
    }
}

void begin(World& world, Events& events) {
    world.score = first_score;
    waves.start(world);
    for (Player& player : world.players) {
        set_lives(player, MatchState::max_lives);
        world.predicted(player).position += start_position - tuning::world.centre();
    }
    world.match_state.mode = DefendState{};
    for (const Vec2 position : heart_tree_positions) {
        spawn(world, EntityType::heart_tree, position, Entrance::preplaced, events);
    }
    for (const auto& [tier, position] : first_spiders) {
        spawn(world, EntityType::spider, position, Entrance::preplaced, events).speed_tier() = tier;
    }
}

void update(World& world, Events& events) {
    if (!nearest_heart_tree(world.match_state, start_position)) {
        lose_run(world, DefeatReason::no_trees, events);
        return;
    }
    if (world.score < 0) {
        lose_run(world, DefeatReason::in_debt, events);
        return;
    }
    waves.update(world, events);
    float& progress = world.state.spawn_progress;
    progress += world.player_count_scale();
    if (const float interval = spawn_interval(world.state.elapsed); progress >= interval) {
        progress -= interval;
        if (static_cast<float>(count_of_class(world, EntityClass::monster)) <
            max_spiders * world.player_count_scale()) {
            spawn_spider(world, events);
        }
    }
}

} // namespace defend
} // namespace

constexpr GameMode defend_mode{
    .begin = defend::begin,
    .update = defend::update,
    .on_player_join = [](World&, Player& player) { defend::set_lives(player, MatchState::max_lives); },
    .on_kill = defend::drop_power,
    .on_player_damage = defend::lose_life,
    .on_all_down = [](World& world, Events& events) { lose_run(world, DefeatReason::no_lives, events); },
    .target_override = [](const World& world,
                          Vec2 from) { return nearest_heart_tree(world.match_state, from); },
    .speed_per_wave = 4,
};

} // namespace buckshot::sim
