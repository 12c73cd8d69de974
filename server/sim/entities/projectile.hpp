#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Flies on until it touches a player who is not rolling, reaches the world's edge, or its time is up.
struct Projectile {
    Ticks left = to_ticks(5s);

    void think(EntityRef self);
    static void on_touch(EntityRef self, Player& player);
    bool operator==(const Projectile&) const = default;
};

/// Fires a shot of `type` at its usual speed, from the shooter's rim along `dir`.
EntityRef shoot(EntityRef shooter, EntityType type, Vec2 dir);

} // namespace buckshot::sim
