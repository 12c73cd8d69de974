#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Fires two balls on a chain along the unit vector `dir`. They spin and move apart as they fly.
void fire_chain_shot(EntityRef shooter, Vec2 dir);

} // namespace buckshot::sim
