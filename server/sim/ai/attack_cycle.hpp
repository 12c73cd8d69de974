#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Takes a monster's pose round from idle to warning to attacking, so that no attack comes unannounced.
struct AttackCycle {
    struct Times {
        Ticks windup = to_ticks(500ms);
        Ticks attack = to_ticks(250ms);
        Ticks rest = to_ticks(2s); ///< Varied a little, so that a group falls out of step.
    };
    /// What begins on this tick.
    enum class Transition : std::uint8_t { none, windup, attack };

    Ticks left = 0;
    bool landed = false; ///< This attack's blow.

    /// Call it every tick. A monster that is rested and `wants_to_attack` begins its warning.
    Transition advance(EntityRef self, const Times& times, bool wants_to_attack);
    /// Call it on a touch. During an attack it deals the monster's `blow`, once.
    void apply_melee_hit(EntityRef self, Player& player);
    bool operator==(const AttackCycle&) const = default;
};

/// A crouch, and then a leap along the line that the crouch showed.
struct Lunge {
    AttackCycle cycle;

    /// Begins one if `target` is within `radius`. Returns whether one is under way, and so moves the monster.
    bool advance(EntityRef self, std::optional<Vec2> target, float radius);
    bool operator==(const Lunge&) const = default;
};

} // namespace buckshot::sim
