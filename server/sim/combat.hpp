#pragma once

#include "server/sim/world.hpp"

namespace buckshot::sim {

/// Pellets meet the monsters where their shooter saw them.
void move_pellets(World& world, Events& events);
/// Monsters bite a player whom that player saw them touch.
void apply_bites(World& world, Events& events);

} // namespace buckshot::sim
