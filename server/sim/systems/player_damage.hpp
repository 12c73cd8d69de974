#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Whether the run is in progress and the player is alive and not rolling, shielded or briefly protected.
bool is_vulnerable(const World& world, const Player& player);
/// Takes HP from a vulnerable player, reduced by armour. `from` points toward the source of the damage.
void damage_player(World& world, Player& player, float damage, Vec2 from, const DamageSource& source,
                   Events& events);
/// An attack by an entity of `type`, on behalf of its owner.
FoeAttack attack_by(EntityType type);
/// Restores HP, up to the maximum. Does nothing to a cocooned player.
void heal(Player& player, float hp);

/// Applies stun bursts, contact damage, stomps and `on_touch` hooks for everything that touches a player,
/// with lag compensation: against the world that the player saw.
void apply_touches(World& world, Events& events);

} // namespace buckshot::sim
