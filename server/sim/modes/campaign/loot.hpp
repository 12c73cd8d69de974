#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Leaves what a dead monster carried.
void drop_loot(EntityRef corpse, Player* killer);

/// About what a team has found before a wave, for a run that begins there.
int coins_before(int wave);

} // namespace buckshot::sim
