#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Fields stay where they are put. One that lasts for ever needs `end_force_field`.
void add_force_field(World& world, ForceFieldKind kind, Vec2 centre, int radius, int strength,
                     Ticks life = ForceField::forever);
/// Ends those of a kind that were put at `centre`.
void end_force_field(World& world, ForceFieldKind kind, Vec2 centre);
void age_force_fields(World& world);

/// Ties two monsters no further than `length` apart, until either dies. A monster can be the `from`
/// of only one chain, since that is the link that clients draw.
void add_chain(EntityRef from, EntityRef to, float length, float damage_per_second = 0);
/// Frees a monster of every chain.
void cut_chains(EntityRef self);

/// Throws a monster by about `distance`, as its traits allow.
void apply_knockback(EntityRef self, Vec2 distance);

/// Fields and knocks carry the monsters along, and chains hold them together.
void apply_forces(World& world);

} // namespace buckshot::sim
