#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Removes the dead Gravitron's device, if there is one, and stills its gravity.
void remove_gravity_device(EntityRef by);

} // namespace buckshot::sim
