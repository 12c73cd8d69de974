#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Fires two balls on a chain along the unit vector `way`. They whirl apart as they fly.
void fire_chain_shot(Self shooter, Vec2 way);

} // namespace buckshot::sim
