#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Reads this tick's events, from `first` on, and tells each achievement that a player has earned. Each
/// is earned once in a run, and none in a run that is not ranked.
void award_achievements(World& world, Events& events, std::size_t first);

} // namespace buckshot::sim
