#include "server/sim/modes/horde/crowd.hpp"

#include "server/sim/core/spawning.hpp"

#include <algorithm>

namespace buckshot::sim {
namespace {

constexpr int first_population = 200;
constexpr Ticks climb_time = to_ticks(10min);
/// So that a crowd that the dawn has burnt away comes back over some seconds.
constexpr int max_spawns_per_tick = 40;
constexpr Ticks return_time = tuning::max_entities / max_spawns_per_tick;
constexpr float spider_chance = 0.06F;
/// A large spider stops a pellet, so adding more keeps a run getting harder at the population cap.
constexpr float large_chance_growth = 0.0028F;
constexpr float final_large_chance = 0.12F;
/// From a corner, a grown gun can hold off everything that walks there. So after its last upgrade, a rising
/// share of the dead are replaced right beside a player.
constexpr float ambush_chance_growth = 0.01F;
constexpr float final_ambush_chance = 0.5F;
constexpr float min_ambush_distance = 50;
constexpr float max_ambush_distance = 160;

/// The target number of entities. It rises slowly at first, so that the gun has time to grow.
std::size_t population(const World& world) {
    if (world.settings.population > 0) {
        return static_cast<std::size_t>(world.settings.population);
    }
    const float fraction = static_cast<float>(std::min(world.state.elapsed, climb_time)) / climb_time;
    const float climb = fraction * (0.25F + 0.75F * fraction);
    return first_population + static_cast<std::size_t>(climb * (tuning::max_entities - first_population));
}

EntityType pick_horde_type(World& world) {
    const float large_chance =
        std::min(large_chance_growth * static_cast<float>(world.wave + 2), final_large_chance);
    const float roll = world.random.next_float();
    if (roll < large_chance) {
        return EntityType::large;
    }
    return roll < large_chance + spider_chance ? EntityType::spider : EntityType::spiderling;
}

Vec2 random_spawn_position(World& world) {
    return find_spawn_position(world, [&random = world.random] {
        return Vec2{random.range(0, tuning::world_size), random.range(0, tuning::world_size)};
    });
}

Vec2 replacement_position(World& world) {
    const float ambush_chance = std::min(
        ambush_chance_growth * static_cast<float>(world.wave - last_upgrade_wave), final_ambush_chance);
    if (ambush_chance > 0 && !world.players.empty() && world.random.chance(ambush_chance)) {
        if (const Player& player = random_player(world); player.alive()) {
            const Vec2 dir = direction(world.random.range(0, tau));
            return world.predicted(player).position +
                   dir * world.random.range(min_ambush_distance, max_ambush_distance);
        }
    }
    return random_spawn_position(world);
}

void make_room(World& world, Events& events) {
    const Entities& entities = world.state.entities;
    auto excess = std::ssize(entities.hp) - std::ranges::count(entities.hp, 0) - tuning::max_entities;
    for (std::size_t i = 0; i < entities.size() && excess > 0; ++i) {
        // The oldest have had no part in the fight, so they are mostly out of sight.
        if (const EntityRef self{world, events, i}; self.alive() && self.type() == EntityType::spiderling) {
            self.despawn();
            --excess;
        }
    }
}

} // namespace

void place_crowd(World& world, Events& events) {
    while (world.state.entities.size() < population(world)) {
        const Vec2 position = random_spawn_position(world);
        spawn(world, pick_horde_type(world), position, Entrance::preplaced, events);
    }
}

void refill_crowd(World& world, Events& events) {
    const Ticks since_dawn = world.state.elapsed - HordeState::dawn_time;
    const int limit = since_dawn > 0 && since_dawn < return_time ? max_spawns_per_tick : tuning::max_entities;
    for (int spawned = 0; spawned < limit && world.state.entities.size() < population(world); ++spawned) {
        const Vec2 position = replacement_position(world);
        spawn(world, pick_horde_type(world), position, Entrance::burrow, events);
    }
    if (world.state.entities.size() > tuning::max_entities) {
        make_room(world, events);
    }
}

} // namespace buckshot::sim
