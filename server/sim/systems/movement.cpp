#include "server/sim/systems/movement.hpp"

#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {

bool is_clock_running(const World& world) {
    return std::ranges::any_of(world.players, [&](const Player& player) {
        return player.alive() && world.predicted(player).has(Power::clock);
    });
}

void move_entities(World& world) {
    const bool clock_running = is_clock_running(world);

    Entities& entities = world.state.entities;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const float seconds = is_slowed(entities, i, clock_running) ? tick_seconds / 2 : tick_seconds;
        entities.position[i] = tuning::world.clamp(entities.position[i] + entities.velocity[i] * seconds);
    }
    apply_forces(world);
}

} // namespace buckshot::sim
