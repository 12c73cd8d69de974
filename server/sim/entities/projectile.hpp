#pragma once

#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {

/// An enemy projectile. It flies until it touches a player who is not rolling, hits a wall, reaches the edge
/// of the world, or times out. A monster that flies like one ignores walls.
struct Projectile {
    Ticks left = to_ticks(5s);
    std::optional<EntityType> foe; ///< Who fired it, for the types that several foes fire.

    void think(EntityRef self);
    [[nodiscard]] TouchResult on_touch(const Touch& touch) const;
    bool operator==(const Projectile&) const = default;
};

/// Fires a projectile of `type` at its default speed, from the shooter's edge along `dir`.
EntityRef shoot(EntityRef shooter, EntityType type, Vec2 dir);

} // namespace buckshot::sim
