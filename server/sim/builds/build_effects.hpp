// Runs whatever hunters, upgrades and relics do apart from movement and pellets. Each rule acts on every
// tick, or answers one of the tick's events, such as a kill or a dodge.
//
// A rule never sees the events that rules emit, so one cannot set off another, and no chain is endless.

#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// The chance that a chest gives each player a relic.
inline constexpr float chest_relic_chance = 0.06F;

/// `first_event` is the index of this tick's first event.
void update_builds(World& world, Events& events, std::size_t first_event);

} // namespace buckshot::sim
