#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Not in a roll, behind a shield, or newly arrived.
bool is_vulnerable(const World& world, const Player& player);
/// Takes HP from an exposed player, less what armour stops. `from` points toward the cause.
void damage_player(World& world, Player& player, float damage, Vec2 from, Events& events);
/// Of a standing player.
void heal(Player& player, float hp);

/// Whatever a player saw touch them bites, strikes, or is picked up or trodden on.
void apply_touches(World& world, Events& events);

} // namespace buckshot::sim
