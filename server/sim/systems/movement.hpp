#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Monsters decide and act, and then move by their own will and by the forces on them.
void move_entities(World& world, Events& events);

} // namespace buckshot::sim
