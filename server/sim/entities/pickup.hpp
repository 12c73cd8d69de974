#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

inline constexpr int coin_value = 2;
inline constexpr int chest_coins = 8;
inline constexpr float berry_hp = 12;

/// Spawns a pickup at `position`, moving in a random direction. Unless it is a chest, it despawns if nobody
/// collects it in time.
EntityRef drop_item(World& world, Item item, Vec2 position, Events& events);
/// Gives every player the full number of `coins`.
void share_coins(World& world, int coins);

} // namespace buckshot::sim
