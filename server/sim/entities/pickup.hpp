#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

inline constexpr int coin_value = 2;
inline constexpr float berry_hp = 12;

/// Tosses an item out near `position`, where it lies for a while.
EntityRef drop_item(World& world, Item item, Vec2 position, Events& events);
/// Every player gets them.
void share_coins(World& world, int coins);

} // namespace buckshot::sim
