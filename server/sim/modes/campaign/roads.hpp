// The vote between two roads into the next act, and the effects of the road that wins.

#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Ends the effects of the last road, and offers two that the seed chooses.
void open_road_vote(World& world);

/// Ignores a vote for a road that is not on offer.
void cast_road_vote(World& world, Player& player, Road road);

/// Takes the road with more votes. A tie is settled at random.
void close_road_vote(World& world, Events& events);

/// Starts the lasting effects of a road, as a saved run must when it resumes.
void enter_road(World& world, Road road);
void leave_road(World& world);

} // namespace buckshot::sim
