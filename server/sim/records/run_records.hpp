#pragma once

#include "server/sim/core/world.hpp"

// Keeps each player's RunRecord. No rule of the game reads one.

namespace buckshot::sim {

/// Adds a tick to the time of each player who is not away, while the run lasts.
void record_tick(World& world);
/// `shot` is the weapon's number for it, as in `Pellet::shot`.
void record_shot(Player& player, std::uint32_t shot);
/// Only the first hit of each shot counts, and none of the companion's.
void record_hit(Player& player, std::uint32_t shot);
void record_damage_dealt(World& world, PlayerId attacker, int hp);
/// `killer` may be null.
void record_kill(World& world, Player* killer, EntityType victim);
void record_damage_taken(Player& player, float hp);
void record_death(Player& player, const DamageSource& source);

} // namespace buckshot::sim
