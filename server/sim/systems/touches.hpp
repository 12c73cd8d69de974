#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Applies stun bursts, contact damage, stomps and `on_touch` hooks for everything that touches a player,
/// with lag compensation: against the world that the player saw.
void apply_touches(World& world, Events& events);

} // namespace buckshot::sim
