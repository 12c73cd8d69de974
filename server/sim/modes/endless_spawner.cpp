#include "server/sim/modes/endless_spawner.hpp"

#include "server/sim/core/game_mode.hpp"
#include "server/sim/core/spawning.hpp"

namespace buckshot::sim {
namespace {

Vec2 near_an_edge(Random& random, MonsterKind kind) {
    constexpr float edge_band = 120;
    const float along = random.between(0, rules::world_size);
    const float inset = random.between(traits(kind).radius, edge_band);
    const float across = random.chance(0.5F) ? inset : rules::world_size - inset;
    return random.chance(0.5F) ? Vec2{along, across} : Vec2{across, along};
}

Vec2 round_a_player(World& world) {
    constexpr float nearest_spawn = 500;
    constexpr float farthest_spawn = 700;
    return find_spawn_place(world, [&world, &random = world.random] {
        const Vec2 centre = world.body(world.players[random.below(world.players.size())]).position;
        const Vec2 way = direction(random.between(0, tau));
        return centre + way * random.between(nearest_spawn, farthest_spawn);
    });
}

} // namespace

void Onslaught::begin(World& world) const {
    world.score = price_of(world, world.wave - 1);
    world.next_wave_score = world.score + price_of(world, 1);
    for (int i = 0; i < first_count; ++i) {
        place_monster(world, kind, near_an_edge(world.random, kind));
    }
}

void Onslaught::advance(World& world, Events& events) const {
    while (world.score >= world.next_wave_score && world.wave < rules::max_wave) {
        world.next_wave_score += price_of(world, 1);
        begin_next_wave(world, events);
    }
    float& progress = world.scene.spawn_progress;
    const float hurry = world.crew() * (1 + hurry_per_wave * static_cast<float>(world.wave - 1));
    progress = has_room(world) && !world.players.empty() ? progress + hurry : 0;
    if (progress >= static_cast<float>(spawn_interval)) {
        progress -= static_cast<float>(spawn_interval);
        const Vec2 place = round_a_player(world);
        spawn_monster(world, draw_kind != nullptr ? draw_kind(world) : kind, place, events);
    }
}

/// Each wave is priced as it begins. Were the whole score judged by the present crew, a teammate
/// who fell silent for a moment would throw the rest many waves ahead.
Score Onslaught::price_of(const World& world, int waves) const {
    return static_cast<Score>(static_cast<float>(waves * points_per_wave) * world.crew());
}

bool Onslaught::has_room(const World& world) const {
    const float cap = static_cast<float>(base_cap) + cap_per_wave * static_cast<float>(world.wave);
    return static_cast<float>(count_of_role(world, Role::monster)) < cap * world.crew() &&
           world.scene.monsters.size() < rules::max_monsters;
}

} // namespace buckshot::sim
