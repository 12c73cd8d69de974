#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Drops random items where an entity died.
void drop_loot(EntityRef corpse, Player* killer);

/// An estimate of the coins that a team has found before `wave`, for a run that starts there.
int coins_before(int wave);

} // namespace buckshot::sim
