#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

float walking_speed(const World& world, EntityType type, const Appearance& appearance);
/// Each monster that steers turns where it wants to go, as far as its neighbours let it.
void steer_flock(World& world);
/// The same for one monster that has made up its own mind.
void steer_with_separation(World& world, std::size_t index, Vec2 desired);
/// Sorts the monsters into this tick's grid.
void record_lag_history(World& world);

} // namespace buckshot::sim
