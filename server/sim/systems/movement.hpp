#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Whether a player has the clock power-up, which slows every hostile entity.
bool is_clock_running(const World& world);

/// A slowed entity runs at half speed: it moves half as far, and thinks on every other tick.
inline bool is_slowed(const Entities& entities, std::size_t index, bool clock_running) {
    return (clock_running && def(entities.type[index]).hostile) ||
           entities.status[index].has(EntityFlag::chilled);
}

/// Moves every entity by its velocity, and then by the forces on it.
void move_entities(World& world, Events& events);

} // namespace buckshot::sim
