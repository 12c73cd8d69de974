#include "server/sim/systems/movement.hpp"

#include "server/sim/ai/stragglers.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/systems/flocking.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

bool clock_is_running(const World& world) {
    return std::ranges::any_of(world.players, [&](const Player& player) {
        return player.alive() && world.predicted(player).has(Power::clock);
    });
}

/// A slowed monster lives at half speed: it moves half as far, and acts on every other tick.
bool is_slowed(const Entities& entities, std::size_t index, bool clock) {
    return (clock && def(entities.type[index]).hostile) ||
           entities.appearance[index].has(EntityFlag::chilled);
}

void run_think_hooks(World& world, bool clock, Events& events) {
    const Behaviours& all = behaviours();
    const EntityId last = world.last_entity_id;
    for (const auto& [id, state] : world.state.ai_state) {
        const auto index = id <= last ? world.state.entities.find_living(id) : std::nullopt;
        if (!index || (world.tick % 2 == 0 && is_slowed(world.state.entities, *index, clock))) {
            continue;
        }
        const EntityRef self{world, events, *index};
        if (self.is_active() && all[self.type()].think != nullptr && !is_hurrying(self)) {
            all[self.type()].think(self);
        }
    }
}

} // namespace

void move_entities(World& world, Events& events) {
    const bool clock = clock_is_running(world);
    steer_flock(world);
    run_think_hooks(world, clock, events);
    hurry_stragglers(world, events);
    Entities& entities = world.state.entities;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const float time = is_slowed(entities, i, clock) ? tick_seconds / 2 : tick_seconds;
        entities.position[i] = tuning::world.clamp(entities.position[i] + entities.velocity[i] * time);
    }
    apply_forces(world);
}

} // namespace buckshot::sim
