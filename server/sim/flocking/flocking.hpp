#pragma once

// Flocking: steering behaviours in the style of Reynolds' boids, for up to 10,000 monsters.
//
// A monster's `steer` hook gives its desired velocity, which the flow field may turn round an obstacle
// (terrain/navigation.hpp). Separation pushes it away from the neighbours that
// it overlaps. The more of that overlap lies ahead, the more it gives up its desired velocity for the mean
// velocity of the entities ahead (alignment) and a small sidestep. There is no cohesion term: a shared
// target keeps the flock together.
//
// Invariants:
// - Only velocities change here. Separation is a soft force, so monsters can overlap.
// - Neighbours come from the previous tick's spatial grid, and mean velocities are computed up front, so
//   steering one monster never affects another within the same steer_flock() call.
//
// Cost: linear in the number of entities, however dense the flock. Each monster steers on every third tick,
// or sixth in Horde (turns.hpp), and checks at most 48 neighbours in each nearby row of the grid
// (separation.hpp).

#include "server/sim/core/entity_ref.hpp"
#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// An entity's speed, including the mode's bonus, its speed tier and an elite's frenzy.
float walking_speed(const World& world, EntityType type, SpeedTier tier, bool frenzied = false);
float walking_speed(EntityRef self);

/// Updates the velocity of each active monster that has a `steer` hook and whose turn it is.
void steer_flock(World& world);
/// Steers one entity toward `desired`, with separation but no alignment. Call every tick. The length of
/// `desired` is a fraction of walking speed. Entities that fly set their velocity directly instead.
void steer_with_separation(EntityRef self, Vec2 desired);

} // namespace buckshot::sim
