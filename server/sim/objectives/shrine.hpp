#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Raises a shrine, out of the players' sight and away from the wave's objective. It stands for one wave.
EntityRef raise_shrine(World& world, Bargain bargain, Events& events);

} // namespace buckshot::sim
