#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

float walking_speed(const World& world, MonsterKind kind, const Guise& guise);
/// Each monster that steers turns where it wants to go, as far as its neighbours let it.
void steer_crowd(World& world);
/// The same for one monster that has made up its own mind.
void jostle(World& world, std::size_t index, Vec2 wish);
/// Sorts the monsters into this tick's grid.
void remember_positions(World& world);

} // namespace buckshot::sim
