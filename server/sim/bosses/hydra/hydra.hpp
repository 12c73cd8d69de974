#pragma once

#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {

/// Updates the Hydra's necks after `damage` has taken the last HP of `head`.
void on_head_destroyed(EntityRef hydra, EntityRef head, const DamageInfo& damage);

} // namespace buckshot::sim
