#pragma once

#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {

/// An enemy projectile. It flies until it touches a player who is not rolling, reaches the edge of the world,
/// or times out.
struct Projectile {
    Ticks left = to_ticks(5s);

    void think(EntityRef self);
    static TouchResult on_touch(const Touch& touch);
    bool operator==(const Projectile&) const = default;
};

/// Fires a projectile of `type` at its default speed, from the shooter's edge along `dir`.
EntityRef shoot(EntityRef shooter, EntityType type, Vec2 dir);

} // namespace buckshot::sim
