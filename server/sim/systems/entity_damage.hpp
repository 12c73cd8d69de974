#pragma once

#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {

/// Takes HP from an entity, if it can be damaged. Returns whether that killed it.
bool damage_entity(EntityRef target, const DamageInfo& damage);
/// Kills an entity even if it is invulnerable. Returns the points scored.
Score kill_entity(EntityRef target, const DamageInfo& damage, int points_multiplier = 1);

/// Removes dead entities, with their state structs, status effects and chains. Invalidates every EntityRef.
void remove_dead(World& world);

} // namespace buckshot::sim
