#include "server/sim/modes/endless_spawner.hpp"

#include "server/sim/core/game_mode.hpp"
#include "server/sim/core/spawning.hpp"

namespace buckshot::sim {
namespace {

Vec2 position_near_edge(Random& random, EntityType type) {
    constexpr float edge_band = 120;
    const float along = random.range(0, tuning::world_size);
    const float inset = random.range(def(type).radius, edge_band);
    const float across = random.chance(0.5F) ? inset : tuning::world_size - inset;
    return random.chance(0.5F) ? Vec2{along, across} : Vec2{across, along};
}

Vec2 position_near_player(World& world) {
    constexpr float nearest_spawn = 500;
    constexpr float farthest_spawn = 700;
    return find_spawn_position(world, [&world, &random = world.random] {
        const Vec2 centre = world.predicted(random_player(world)).position;
        const Vec2 dir = direction(random.range(0, tau));
        return centre + dir * random.range(nearest_spawn, farthest_spawn);
    });
}

} // namespace

void EndlessSpawner::begin(World& world, Events& events) const {
    world.score = score_for_waves(world, world.wave - 1);
    world.next_wave_score = world.score + score_for_waves(world, 1);
    for (int i = 0; i < first_count; ++i) {
        spawn(world, type, position_near_edge(world.random, type), Entrance::preplaced, events);
    }
}

void EndlessSpawner::update(World& world, Events& events) const {
    while (world.score >= world.next_wave_score && world.wave < tuning::max_wave) {
        world.next_wave_score += score_for_waves(world, 1);
        begin_next_wave(world, events);
    }
    float& progress = world.state.spawn_progress;
    const float spawn_rate =
        world.player_count_scale() * (1 + spawn_rate_per_wave * static_cast<float>(world.wave - 1));
    progress = is_below_cap(world) && !world.players.empty() ? progress + spawn_rate : 0;
    if (progress >= static_cast<float>(spawn_interval)) {
        progress -= static_cast<float>(spawn_interval);
        const Vec2 position = position_near_player(world);
        spawn(world, pick_type != nullptr ? pick_type(world) : type, position, Entrance::burrow, events);
    }
}

/// Each wave's score target is fixed when the wave begins. If the total score were compared with the current
/// player count, one teammate going away briefly would push the others many waves ahead.
Score EndlessSpawner::score_for_waves(const World& world, int waves) const {
    return static_cast<Score>(static_cast<float>(waves * points_per_wave) * world.player_count_scale());
}

bool EndlessSpawner::is_below_cap(const World& world) const {
    const float cap =
        std::min(static_cast<float>(base_cap) + cap_per_wave * static_cast<float>(world.wave), max_cap);
    return static_cast<float>(count_of_class(world, EntityClass::monster)) <
               cap * world.player_count_scale() &&
           world.state.entities.size() < tuning::max_entities;
}

} // namespace buckshot::sim
