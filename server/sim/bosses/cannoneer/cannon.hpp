#pragma once

#include "server/sim/bosses/bullet_patterns.hpp"

namespace buckshot::sim {

/// One of the Cannoneer's guns. The Cannoneer moves it.
struct Cannon {
    AttackCycle cycle;
    Vec2 outward{1, 0}; ///< The direction from the Cannoneer's centre to this cannon.

    void think(EntityRef self);
    bool operator==(const Cannon&) const = default;
};

} // namespace buckshot::sim
