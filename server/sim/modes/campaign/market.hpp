#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

inline constexpr float beetle_hp = 40;
inline constexpr Ticks combo_time = to_ticks(45s);

/// Gives a player a stall with the offers that they locked in the last lull, and new ones beside them.
void open_stall(World& world, Player& player);
/// Fills each pending order that has the current serial number and is on offer and affordable, and drops the
/// rest. Then refreshes the prices.
void process_purchases(World& world, Events& events);
/// Whether at least one player has finished shopping, and all the others have finished or are away.
bool all_have_shopped(const World& world);
void close_market(World& world);

/// Gives a late joiner most of the coins that the team has found, spent on random upgrades; they keep the
/// change. The first `coins_already_counted` are left out, for a player restored from a recovery point.
void grant_late_join_upgrades(World& world, Player& player, int coins_already_counted = 0);

} // namespace buckshot::sim
