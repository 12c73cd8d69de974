#include "server/sim/ai/think.hpp"

#include "server/sim/ai/stragglers.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/flocking/flocking.hpp"
#include "server/sim/systems/movement.hpp"
#include "server/sim/terrain/navigation.hpp"

namespace buckshot::sim {
namespace {

void run_think_hooks(World& world, bool clock_running, Events& events) {
    const Behaviours& table = behaviours();
    const EntityId last_id = world.last_entity_id;
    for (const auto& [id, state] : world.state.ai_state) {
        const auto index = id <= last_id ? world.state.entities.find_living(id) : std::nullopt;
        if (!index || (world.tick % 2 == 0 && is_slowed(world.state.entities, *index, clock_running))) {
            continue;
        }
        const EntityRef self{world, events, *index};
        if (self.is_active() && table[self.type()].think != nullptr && !is_hurrying(self) &&
            !self.status().is_subdued()) {
            table[self.type()].think(self);
        }
    }
}

} // namespace

void run_ai(World& world, Events& events) {
    update_flow_field(world);
    steer_flock(world);
    run_think_hooks(world, is_clock_running(world), events);
    hurry_stragglers(world, events);
}

} // namespace buckshot::sim
