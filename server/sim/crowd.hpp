#pragma once

#include "server/sim/world.hpp"

namespace buckshot::sim {

/// Each monster goes where its behaviour wants, as far as its neighbours let it.
void move_monsters(World& world);
/// Sorts the monsters into this tick's grid.
void remember_positions(World& world);

} // namespace buckshot::sim
