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

/// The time that a monster has left.
struct Lifespan {
    static constexpr Ticks fading_time = to_ticks(1500ms);

    Ticks left = 0;

    /// Call it every tick. It fades the monster, and in the end removes it.
    void tick(EntityRef self);
    [[nodiscard]] bool fading() const { return left < fading_time; }
    bool operator==(const Lifespan&) const = default;
};

/// Whether there is a `position`, and the monster is within `radius` of it.
inline bool is_within(EntityRef self, std::optional<Vec2> position, float radius) {
    return position && distance(*position, self.position()) < radius;
}

/// Where the nearest player will be after `lead` more ticks, if they keep going as they are.
std::optional<Vec2> lead_target(EntityRef self, Ticks lead);
/// The unit vector toward that place, or else toward the middle of the forest.
Vec2 direction_to_target(EntityRef self, Ticks lead = 0);

} // namespace buckshot::sim
