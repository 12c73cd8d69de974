#pragma once

#include "common/game/state/checkpoint.hpp"
#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Captures a campaign, which must be in a lull. The saved players are in the order of `world.players`, and
/// have no names.
Checkpoint make_checkpoint(const World& world);

/// Restores a saved player from the recovery point that this run resumed, and adds late-join upgrades for the
/// coins found since.
void restore_player(World& world, Player& player, const Checkpoint::SavedPlayer& saved);

} // namespace buckshot::sim
