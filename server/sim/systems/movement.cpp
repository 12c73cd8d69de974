#include "server/sim/systems/movement.hpp"

#include "server/sim/systems/forces.hpp"
#include "server/sim/terrain/entity_collision.hpp"

namespace buckshot::sim {

bool is_clock_running(const World& world) {
    return std::ranges::any_of(world.players, [&](const Player& player) {
        return player.alive() && world.predicted(player).has(Power::clock);
    });
}

void move_entities(World& world, Events& events) {
    const bool clock_running = is_clock_running(world);

    Entities& entities = world.state.entities;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const float seconds = is_slowed(entities, i, clock_running) ? tick_seconds / 2 : tick_seconds;
        if (world.terrain.empty()) {
            entities.position[i] = tuning::world.clamp(entities.position[i] + entities.velocity[i] * seconds);
        } else {
            walk_entity(world, i, entities.velocity[i] * seconds);
        }
    }
    apply_forces(world, events);
}

} // namespace buckshot::sim
