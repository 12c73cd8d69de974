#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Sends a block of marchers across the way that a player is running, or through one who stands still.
void send_swarm(World& world, const Player& player, Events& events);

} // namespace buckshot::sim
