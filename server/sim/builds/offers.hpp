// What a player is offered, and how a build grows.

#pragma once

#include "server/sim/core/world.hpp"

#include <span>
#include <vector>

namespace buckshot::sim {

/// Whether a draw may include upgrades that the player would first have to free a slot for.
enum class WithoutSlot : std::uint8_t { never, seldom };

/// Up to `count` different upgrades that the build can still raise. The rarer come less often, and those that
/// it has begun, or that would fuse with one of them, more often.
std::vector<Upgrade> roll_upgrades(const Build& build, std::size_t count, WithoutSlot without_slot,
                                   Random& random, std::span<const Upgrade> except = {});

/// The one of three that does most toward an evolution, for a player whose upgrades are chosen for them.
std::optional<Upgrade> roll_fitting_upgrade(const Build& build, Random& random);

/// Up to `count` different relics that the player has unlocked and does not have.
std::vector<Relic> roll_relics(World& world, const Player& player, std::size_t count,
                               std::optional<RelicKind> only = std::nullopt);

/// Adds a level, and emits `evolved` for whatever it fuses.
void gain_upgrade(World& world, const Player& player, Upgrade upgrade, Events& events);
void gain_relic(World& world, Player& player, Relic relic, Events& events);

/// These give nothing if there is nothing left to give.
void gain_random_upgrade(World& world, const Player& player, Events& events);
void gain_random_relic(World& world, Player& player, RelicKind kind, Events& events);

/// Gives a player a random relic for each boss that has been beaten, less the number that they `already`
/// have.
void grant_missed_relics(World& world, Player& player, int already = 0);

/// Gives a player who enters a run their hunter and gun, and the relics that they have missed. Does nothing
/// in a mode without builds.
void equip(World& world, Player& player, Loadout loadout, const Relics& locked_relics);

} // namespace buckshot::sim
