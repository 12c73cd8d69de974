// The dangers that act by themselves during a campaign's waves. Each hurts monsters too. The Abbey's bell and
// the Mire's gas wait to be shot, so they are in tile_reactions.cpp.

#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Call on each tick of a wave. Starts the danger of the current level when it is due.
void update_dangers(World& world, Events& events);

/// Call on each tick of a wave or a boss fight. On the storm's road, lightning strikes when it is due.
void update_storm(World& world, Events& events);

/// Sends a cart down the King's Road, toward the player who is nearest to the road.
void launch_runaway_cart(World& world, Events& events);

/// Starts to regrow the bone thickets that have been broken for long enough.
void regrow_thickets(World& world, Events& events);

/// Lets a chess piece near a player make a move toward them.
void move_chess_piece(World& world, Events& events);

/// Puts each chess piece that is making a move on its destination in `terrain`, a copy of the world's.
void place_moving_chess_pieces(const World& world, Terrain& terrain);

/// Strikes a monster that is in a player's sight.
void strike_lightning(World& world, Events& events);

} // namespace buckshot::sim
