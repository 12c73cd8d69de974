#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Adds a stationary force field. One with the default lifetime lasts until `end_force_field`.
void add_force_field(World& world, ForceFieldKind kind, Vec2 centre, int radius, int strength,
                     Ticks lifetime_ticks = ForceField::forever);
/// Ends the force fields of `kind` that were added at `centre`.
void end_force_field(World& world, ForceFieldKind kind, Vec2 centre);
void age_force_fields(World& world);

/// Keeps two entities at most `length` apart, until either dies. An entity can be the `from` of only one
/// chain, because clients draw the chain from its single `tether_id`.
void add_chain(EntityRef from, EntityRef to, float length, float damage_per_second = 0);
/// Removes every chain attached to an entity.
void cut_chains(EntityRef self);

/// Pushes an entity by about `displacement` times its `force_scale`, over the next few ticks.
/// If that takes it over a gap it dies, and `source` is paid.
void apply_knockback(EntityRef self, Vec2 displacement, PlayerId source = PlayerId::none);

/// Moves entities by force fields and knockback, and then enforces the lengths of chains.
void apply_forces(World& world, Events& events);

} // namespace buckshot::sim
