#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Reads this tick's events, from index `first` on, and emits an event for each newly earned achievement. A
/// player earns each at most once per run, and none in an unranked run.
void award_achievements(World& world, Events& events, std::size_t first);

} // namespace buckshot::sim
