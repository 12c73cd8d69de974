#pragma once

#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {

/// Cycles an entity's pose through idle, windup and attacking. The windup is the attack's telegraph: it gives
/// players time to see the attack coming and react.
struct AttackCycle {
    struct Times {
        Ticks windup = to_ticks(500ms);
        Ticks attack = to_ticks(250ms);
        /// Varied by up to 20%, so that a group does not attack in unison. Halved for a frenzied elite.
        Ticks rest = to_ticks(2s);
    };
    /// The phase that begins on this tick.
    enum class Transition : std::uint8_t { none, windup, attack };

    Ticks left = 0;      ///< Until the current phase ends.
    bool landed = false; ///< Whether the current attack has already hit a player.

    /// Call every tick. Starts the telegraph if the rest is over and `wants_to_attack` is true.
    Transition advance(EntityRef self, const Times& times, bool wants_to_attack);
    /// Call from `on_touch`. Deals the entity's `hit_damage`, at most once per attack.
    TouchResult apply_melee_hit(const Touch& touch);
    bool operator==(const AttackCycle&) const = default;
};

/// A leap attack. A crouch telegraphs the direction, which then stays fixed.
struct Lunge {
    AttackCycle cycle;

    /// Starts a lunge if `target` is within `radius`. Returns true while a lunge controls the velocity.
    bool advance(EntityRef self, std::optional<Vec2> target, float radius);
    bool operator==(const Lunge&) const = default;
};

} // namespace buckshot::sim
