#pragma once

#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {

/// Takes HP from a monster, if it can be hurt. Returns whether that killed it.
bool damage_entity(EntityRef target, const DamageInfo& damage);
/// Kills a monster whatever guards it, for `multiple` times its points. Returns what was scored.
Score kill_entity(EntityRef target, const DamageInfo& damage, int multiple = 1);

/// Removes the dead, and whatever belonged to them.
void remove_dead(World& world);

} // namespace buckshot::sim
