#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Pellets meet the monsters where their shooter saw them.
void move_pellets(World& world, Events& events);

} // namespace buckshot::sim
