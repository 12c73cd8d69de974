#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Lets every entity choose its velocity and attack: the flock, then each `think` hook, then stragglers.
void run_ai(World& world, Events& events);

} // namespace buckshot::sim
