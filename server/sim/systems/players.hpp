#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

struct PlayerInput {
    PlayerId player = PlayerId::none;
    Input input;
};

/// Stands a run's first players round the centre.
void place_team(World& world, std::span<const PlayerId> team);
/// Adds a latecomer beside a teammate, protected. There must be room.
void drop_in(World& world, PlayerId id, Events& events);

/// Frees a cocooned player.
void get_up(World& world, Player& player, float hp, Events& events);

/// Moves the players and fires their guns.
void play_inputs(World& world, std::span<const PlayerInput> inputs, Events& events);
/// Wears shields out, and frees the cocooned.
void tend_players(World& world, Events& events);
bool all_are_down(const World& world);

} // namespace buckshot::sim
