// Horde's crowd of ordinary spiders.

#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Horde's gun stops growing at this wave.
inline constexpr int last_upgrade_wave = 40;

void place_crowd(World& world, Events& events);

/// Replaces the dead. Whatever else has spawned takes the place of old spiderlings, if the world is full.
void refill_crowd(World& world, Events& events);

} // namespace buckshot::sim
