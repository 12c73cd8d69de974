#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Sorts the monsters into this tick's grid.
void record_lag_history(World& world);

/// Sets the past tick by which a player's shots and contacts are judged, from the one that their client
/// `claimed` to see. A client cannot pick a convenient past: it never runs backwards, never skips more
/// than a tick, and is never older than `tuning::max_lag_compensation`.
void validate_view_tick(Player& player, Tick claimed, Tick now);

/// Where a player will be when they see this tick. Harm is judged by what a player saw, so whatever
/// made for the present place would never catch one who lags and runs.
Vec2 lag_predicted_position(const World& world, const Player& player);

} // namespace buckshot::sim
