#include "server/sim/spawning.hpp"

namespace buckshot::sim {

float clearance(const World& world, Vec2 position) {
    float nearest = 2 * rules::world_size;
    for (const Player& player : world.players) {
        nearest = std::min(nearest, distance(world.body(player).position, position));
    }
    return nearest;
}

void place_monster(World& world, MonsterKind kind, Vec2 position) {
    world.scene.monsters.add(++world.last_monster, kind, position, world.tick);
}

void spawn_monster(World& world, MonsterKind kind, Vec2 position, Events& events) {
    world.scene.monsters.add(++world.last_monster, kind, position, world.tick + rules::burrow_time);
    events.push_back({.kind = EventKind::spawn,
                      .tick = world.tick,
                      .position = position,
                      .monster = world.last_monster,
                      .species = kind});
}

} // namespace buckshot::sim
