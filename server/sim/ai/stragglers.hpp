#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Whether it is a straggler that can come to the players, and so has given up its own ways. One that
/// is rooted or cannot be shot must see to its own end.
inline bool is_hurrying(EntityRef self) {
    return self.status().has(EntityFlag::straggler) && self.def().speed > 0 && self.def().damageable;
}

/// Each of those runs at the nearest player, and falls to a single pellet.
void hurry_stragglers(World& world, Events& events);

} // namespace buckshot::sim
