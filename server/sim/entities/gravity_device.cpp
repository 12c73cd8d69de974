#include "server/sim/entities/gravity_device.hpp"

#include "server/sim/core/behaviour.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {

void remove_gravity_device(EntityRef self) {
    if (const auto device = first_of_type(self.world, EntityType::gravity_device, self.events)) {
        end_force_field(self.world, ForceFieldKind::turbulence, device->position());
        device->despawn();
    }
}

/// The device creates a turbulence force field that covers the world.
Behaviour behaviour(EntityTag<EntityType::gravity_device>) {
    return {.survives_lull = true, .on_spawn = [](EntityRef self) {
                constexpr int strength = 48;
                add_force_field(self.world, ForceFieldKind::turbulence, self.position(),
                                ForceField::max_radius, strength);
            }};
}

} // namespace buckshot::sim
