#pragma once

#include "common/base/time.hpp"
#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// A countdown to an entity's despawn.
struct Lifespan {
    static constexpr Ticks fading_time = to_ticks(1500ms);

    Ticks left = 0;

    /// Call every tick. Sets the fading pose for the last `fading_time`, and then despawns the entity.
    void tick(EntityRef self);
    [[nodiscard]] bool fading() const { return left < fading_time; }
    bool operator==(const Lifespan&) const = default;
};

} // namespace buckshot::sim
