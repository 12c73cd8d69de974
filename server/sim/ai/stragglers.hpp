#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Whether the entity is a straggler (a monster that a boss's egg is waiting for) that runs at the players
/// instead of running its `think` hook. A straggler that cannot move or be shot must despawn itself.
inline bool is_hurrying(EntityRef self) {
    return self.status().has(EntityFlag::straggler) && self.def().speed > 0 && self.def().damageable;
}

/// Makes each hurrying straggler run at the nearest player, with 1 HP.
void hurry_stragglers(World& world, Events& events);

} // namespace buckshot::sim
