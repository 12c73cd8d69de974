#include "server/sim/systems/movement.hpp"

#include "server/sim/ai/stragglers.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/systems/flocking.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

bool clock_is_running(const World& world) {
    return std::ranges::any_of(world.players, [&](const Player& player) {
        return player.standing() && world.body(player).has(Power::clock);
    });
}

/// A slowed monster lives at half speed: it moves half as far, and acts on every other tick.
bool is_slowed(const Monsters& monsters, std::size_t index, bool clock) {
    return (clock && traits(monsters.kind[index]).hostile) || monsters.guise[index].has(Mark::chilled);
}

void let_minds_act(World& world, bool clock, Events& events) {
    const Behaviours& all = behaviours();
    const MonsterId last = world.last_monster;
    for (const auto& [id, mind] : world.scene.minds) {
        const auto index = id <= last ? world.scene.monsters.find_living(id) : std::nullopt;
        if (!index || (world.tick % 2 == 0 && is_slowed(world.scene.monsters, *index, clock))) {
            continue;
        }
        const Self self{world, events, *index};
        if (self.emerged() && all[self.kind()].act != nullptr && !is_hurrying(self)) {
            all[self.kind()].act(self);
        }
    }
}

} // namespace

void move_monsters(World& world, Events& events) {
    const bool clock = clock_is_running(world);
    steer_crowd(world);
    let_minds_act(world, clock, events);
    hurry_stragglers(world, events);
    Monsters& monsters = world.scene.monsters;
    for (std::size_t i = 0; i < monsters.size(); ++i) {
        const float time = is_slowed(monsters, i, clock) ? tick_seconds / 2 : tick_seconds;
        monsters.position[i] = rules::world.clamp(monsters.position[i] + monsters.velocity[i] * time);
    }
    apply_forces(world);
}

} // namespace buckshot::sim
