#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

inline constexpr float beetle_hp = 40;
inline constexpr Ticks combo_time = to_ticks(45s);

/// Gives a player a stall with three upgrades of which they can still take a level.
void open_stall(World& world, Player& player);
/// Fills each waiting order that is fresh, on offer and paid for; drops the others. Then keeps the
/// prices up to date.
void process_purchases(World& world, Events& events);
/// Whether somebody is there, and all who are have finished.
bool all_have_shopped(const World& world);
void close_market(World& world);

/// Spends most of the coins that the team has found on upgrades for a newcomer, who keeps the rest.
/// One who has had their share of the first `coins_had` catches up only on those found since.
void grant_late_join_upgrades(World& world, Player& player, int coins_had = 0);

} // namespace buckshot::sim
