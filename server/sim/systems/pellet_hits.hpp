#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Moves each pellet and applies its hits, with lag compensation: against the world that its shooter saw.
void move_pellets(World& world, Events& events);

} // namespace buckshot::sim
