#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// The fraction of its speed that a monster keeps while it climbs.
inline constexpr float climbing_speed_scale = 0.3F;

/// Moves an entity under its own power, as its gait allows. It is slowed by slow ground, slides along walls,
/// and may begin to climb, smash or trample them. The world must have terrain.
void walk_entity(World& world, std::size_t index, Vec2 displacement);

/// Moves an entity that is pulled or pushed. It slides along walls and gaps, unless it flies or is climbing.
void push_entity(World& world, std::size_t index, Vec2 displacement);

/// Moves every player, ghost and walking entity out of any obstacle that has appeared where they stand.
void free_the_walled_in(World& world);

} // namespace buckshot::sim
