#pragma once

#include "server/sim/core/entity_ref.hpp"
#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// An entity's speed, including the mode's bonus and its speed tier.
float walking_speed(const World& world, EntityType type, SpeedTier tier);
float walking_speed(EntityRef self);

/// Each monster that steers turns where it wants to go, as far as its neighbours let it.
void steer_flock(World& world);
/// Steers one entity that has chosen its own direction, as far as its neighbours let it. The length of
/// `desired` is a fraction of its walking speed. Entities that fly set their velocity instead.
void steer_with_separation(EntityRef self, Vec2 desired);

} // namespace buckshot::sim
