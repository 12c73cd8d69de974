#include "server/sim/entities/gravity_device.hpp"

#include "server/sim/core/behaviour.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// Creates a turbulence force field that covers the world.
struct GravityDevice {
    static constexpr int strength = 48;

    Vec2 field_centre; ///< A wall of the next level may push the device away from here.

    void on_spawn(EntityRef self) {
        field_centre = self.position();
        add_force_field(self.world, ForceFieldKind::turbulence, field_centre, ForceField::max_radius,
                        strength);
    }

    bool operator==(const GravityDevice&) const = default;
};

} // namespace

void remove_gravity_device(EntityRef self) {
    if (const auto device = first_of_type(self.world, EntityType::gravity_device, self.events)) {
        end_force_field(self.world, ForceFieldKind::turbulence, device->state<GravityDevice>().field_centre);
        device->despawn();
    }
}

Behaviour behaviour(EntityTag<EntityType::gravity_device>) {
    Behaviour hooks = make_behaviour<GravityDevice>();
    hooks.survives_lull = true;
    return hooks;
}

} // namespace buckshot::sim
