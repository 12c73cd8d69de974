#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Derives what clients should see of an entity from its present state.
Appearance appearance_of(EntityRef self);

/// Rebuilds `Entities::appearance` for every entity. It is the last step of a tick.
void update_appearances(World& world);

} // namespace buckshot::sim
