#include "server/sim/entities/gravity_device.hpp"

#include "server/sim/core/behaviour.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {

void remove_gravity_device(EntityRef by) {
    if (const auto device = first_of_type(by.world, EntityType::gravity_device, by.events)) {
        end_force_field(by.world, ForceFieldKind::turbulence, device->position());
        device->despawn();
    }
}

/// Disturbs the whole forest.
Behaviour behaviour(EntityTag<EntityType::gravity_device>) {
    return {.survives_lull = true, .on_spawn = [](EntityRef self) {
                constexpr int strength = 48;
                add_force_field(self.world, ForceFieldKind::turbulence, self.position(),
                                ForceField::max_radius, strength);
            }};
}

} // namespace buckshot::sim
