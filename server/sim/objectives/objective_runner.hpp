#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Runs the objective of a campaign's wave, if it has one.
struct ObjectiveRunner {
    AnyState state; ///< The objective's private state.

    /// Does nothing in a wave of plain survival.
    void begin(World& world, Events& events);
    /// Call on each tick of the wave. Success pays the players. It cuts the wave short, and so does failure.
    void update(World& world, Events& events);
    /// Call as the wave ends. An objective that is not done by now has failed.
    void end(World& world, Events& events);

    bool operator==(const ObjectiveRunner&) const = default;
};

} // namespace buckshot::sim
