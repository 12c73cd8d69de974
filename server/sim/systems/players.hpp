#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

struct PlayerCmd {
    PlayerId player = PlayerId::none;
    UserCmd cmd;
};

/// Stands a run's first players round the centre.
void place_team(World& world, std::span<const PlayerId> team);
/// Adds a latecomer beside a teammate, protected. There must be room.
void add_late_joiner(World& world, PlayerId id, Events& events);

/// Frees a cocooned player.
void revive(World& world, Player& player, float hp, Events& events);

/// Moves the players and fires their guns.
void apply_user_cmds(World& world, std::span<const PlayerCmd> cmds, Events& events);
/// Wears shields out, and frees the cocooned.
void tick_players(World& world, Events& events);
bool all_are_down(const World& world);

} // namespace buckshot::sim
