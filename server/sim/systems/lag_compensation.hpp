#pragma once

// Lag compensation, also called server-side rewind. A client draws entities in the past, because of latency
// and interpolation delay, so the server tests that player's hits against the positions that the player saw.
//
// Each tick, the server records the entities' positions in a ring buffer of spatial grids
// (World::lag_history). Each input command carries the tick that the client was showing, its view tick.
// Contacts with a player are tested against the grid of that tick (player_damage.cpp). A pellet keeps the
// lag that its shooter had when firing, and is tested against a grid that old throughout its flight
// (pellet_hits.cpp).
//
// Invariants:
// - Only positions come from the past. HP and status are current, so an entity that has since died can
//   neither be hit nor do damage.
// - A view tick is never in the future, and never older than tuning::max_lag_compensation (400 ms), so its
//   grid is still in the buffer. A player with more lag than that has to lead their targets.
//
// Cost: one counting sort per tick, linear in entities plus grid cells, and memory for 25 grids. A query
// into the past costs the same as one into the present, because no entity is moved back and restored.

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Records the entities' positions in this tick's grid, overwriting the oldest grid.
void record_lag_history(World& world);

/// Sets a player's view tick from the one that their client `claimed` to see. To stop a cheater from picking
/// a convenient tick, it never goes backwards and advances by at most two per call, except as needed to stay
/// within `tuning::max_lag_compensation` of `now`.
void validate_view_tick(Player& player, Tick claimed, Tick now);

/// Extrapolates where a player will be when their screen shows this tick. Contacts are lag compensated, so a
/// monster that aimed at the current position would never catch a lagging player who keeps running.
Vec2 lag_predicted_position(const World& world, const Player& player);

} // namespace buckshot::sim
