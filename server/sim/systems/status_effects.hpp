#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Applies a pellet's fire, frost and knockback to an entity that survived it.
void apply_status(EntityRef target, const Pellet& pellet);
/// Deals burn damage, counts down burns and chills, and updates their flags.
void tick_status_effects(World& world, Events& events);

} // namespace buckshot::sim
