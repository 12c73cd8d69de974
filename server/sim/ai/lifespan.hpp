#pragma once

#include "common/base/time.hpp"
#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// The time that a monster has left.
struct Lifespan {
    static constexpr Ticks fading_time = to_ticks(1500ms);

    Ticks left = 0;

    /// Call it every tick. It fades the monster, and in the end removes it.
    void tick(EntityRef self);
    [[nodiscard]] bool fading() const { return left < fading_time; }
    bool operator==(const Lifespan&) const = default;
};

} // namespace buckshot::sim
