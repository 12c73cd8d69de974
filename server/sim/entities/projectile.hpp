#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Flies on until it touches a player who is not rolling, reaches the world's edge, or its time is up.
struct Shot {
    Ticks left = to_ticks(5s);

    void act(Self self);
    static void touch(Self self, Player& player);
    bool operator==(const Shot&) const = default;
};

/// Fires a shot of `kind` at its usual speed, from the shooter's rim along `way`.
Self shoot(Self shooter, MonsterKind kind, Vec2 way);

} // namespace buckshot::sim
