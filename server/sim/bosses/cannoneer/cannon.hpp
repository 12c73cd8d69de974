#pragma once

#include "server/sim/bosses/bullet_patterns.hpp"

namespace buckshot::sim {

/// One of the Cannoneer's guns. The body carries it round.
struct Cannon {
    AttackCycle cycle;
    Vec2 outward{1, 0}; ///< From the body's centre.

    void think(EntityRef self);
    bool operator==(const Cannon&) const = default;
};

} // namespace buckshot::sim
