#pragma once

#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {

/// Tells the Hydra that `head` has lost its last HP to `damage`.
void on_head_destroyed(EntityRef hydra, EntityRef head, const DamageInfo& damage);

} // namespace buckshot::sim
