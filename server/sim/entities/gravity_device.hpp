#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Removes the device that a dead Gravitron left, if any, and ends its force field. `self` is any entity.
void remove_gravity_device(EntityRef self);

} // namespace buckshot::sim
