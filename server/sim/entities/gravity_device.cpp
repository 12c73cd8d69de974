#include "server/sim/entities/gravity_device.hpp"

#include "server/sim/bosses/boss.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {

void remove_device(Self by) {
    if (const auto device = first_of_kind(by.world, MonsterKind::device, by.events)) {
        end_field(by.world, FieldKind::turbulence, device->position());
        device->vanish();
    }
}

/// Disturbs the whole forest.
Behaviour behaviour(Of<MonsterKind::device>) {
    return {.lingers = true, .born = [](Self self) {
                constexpr int strength = 48;
                add_field(self.world, FieldKind::turbulence, self.position(), Field::max_reach, strength);
            }};
}

} // namespace buckshot::sim
