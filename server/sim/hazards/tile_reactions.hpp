#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// A bell dazes the monsters, and turns off the players' upgrades, within this distance.
inline constexpr float bell_radius = 460;
inline constexpr Ticks bell_daze_time = to_ticks(4s);
inline constexpr Ticks bell_stun_time = to_ticks(2s);

/// Runs the tiles that change by themselves: fuses burn down, fire hurts and spreads, bells ring, ice melts.
/// Giants flatten what they walk into.
void update_tiles(World& world, Events& events);

} // namespace buckshot::sim
