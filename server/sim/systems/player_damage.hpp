#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Whether the run is in progress and the player is alive and not rolling, shielded or briefly protected.
bool is_vulnerable(const World& world, const Player& player);
/// Takes HP from a vulnerable player, reduced by armour. `from` points toward the source of the damage.
void damage_player(World& world, Player& player, float damage, Vec2 from, const DamageSource& source,
                   Events& events);
/// Despawns an entity, and keeps it from touching anyone who still sees it.
void use_up(World& world, EntityId id, Events& events);

/// Whether the player holds up a shield against what is in the direction `toward`.
bool is_behind_shield(const PredictedPlayer& predicted, Vec2 toward);

/// If the player has the relic and it is ready, starts its cooldown and emits `relic_used`, at the player
/// unless a position is given. Returns whether it did.
bool use_relic(World& world, Player& player, Relic relic, Events& events,
               std::optional<Vec2> position = std::nullopt);

/// An attack by an entity of `type`, on behalf of its owner.
FoeAttack attack_by(EntityType type);
/// Whether a player has less HP than their build allows.
bool is_hurt(const World& world, const Player& player);

/// Restores HP, up to the maximum. Does nothing to a cocooned player.
void heal(Player& player, float hp);

} // namespace buckshot::sim
