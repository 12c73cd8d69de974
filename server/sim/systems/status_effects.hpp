#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Applies a pellet's fire, frost and knockback to an entity that survived it.
void apply_status(EntityRef target, const Pellet& pellet);
/// Deals burn damage, counts down burns, chills and dazes, and updates their flags. Slow ground puts out a
/// burn.
void tick_status_effects(World& world, Events& events);

} // namespace buckshot::sim
