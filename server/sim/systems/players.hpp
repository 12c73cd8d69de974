#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

struct PlayerCmd {
    PlayerId player = PlayerId::none;
    UserCmd cmd;
};

/// Adds a run's first players, in a ring around the centre of the world.
void place_team(World& world, std::span<const PlayerId> team);
/// Adds a player beside a teammate, with brief protection. There must be a free slot.
void add_late_joiner(World& world, PlayerId id, Events& events, PlayerId beside = PlayerId::none);

/// Frees a cocooned player.
void revive(World& world, Player& player, float hp, Events& events);

/// Moves the players and fires their guns.
void apply_user_cmds(World& world, std::span<const PlayerCmd> cmds, Events& events);
/// Counts down each player's protection, and advances cocoon timers and rescues.
void tick_players(World& world, Events& events);
bool all_are_down(const World& world);

} // namespace buckshot::sim
