#pragma once

#include "common/game/state/recovery_point.hpp"
#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// A campaign that is in a lull. Its hunters are in the order of the players, and have no names.
RecoveryPoint recovery_point(const World& world);

/// Gives a player what a hunter had at the point that this run resumed, and catches them up from there.
void restore_player(World& world, Player& player, const RecoveryPoint::SavedPlayer& saved);

} // namespace buckshot::sim
