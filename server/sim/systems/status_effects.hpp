#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Applies a pellet's fire, frost and knockback to an entity that survived it.
void apply_status(EntityRef target, const Pellet& pellet);
/// Fire burns, and chills wear off.
void tick_status_effects(World& world, Events& events);

} // namespace buckshot::sim
