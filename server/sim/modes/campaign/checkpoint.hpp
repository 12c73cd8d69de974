#pragma once

#include "common/game/state/checkpoint.hpp"
#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Captures a campaign, but not its players. Outside a lull, the checkpoint starts the current wave again.
Checkpoint make_checkpoint(const World& world);

/// Captures a player's build. The result has no name or key.
Checkpoint::SavedPlayer save_player(const World& world, const Player& player);

/// Gives a player their saved build, and late-join upgrades for the coins that the team has found since.
void restore_player(World& world, Player& player, const Checkpoint::SavedPlayer& saved);

} // namespace buckshot::sim
