// The queue of free choices that each player has. None of them stops the simulation.

#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// A choice of upgrade that has nothing left to offer heals this much instead.
inline constexpr float hp_for_spare_level = 10;

/// Every player gets a choice of three, after any that they already have to make.
void owe_everyone_an_upgrade(World& world);
void owe_everyone_a_relic(World& world);

/// Opens the next choice of each player who has none open. Relics come first.
void open_choices(World& world);

/// Ignores a pick that does not answer the player's open choice.
void apply_pick(World& world, Player& player, const Pick& pick, Events& events);

} // namespace buckshot::sim
