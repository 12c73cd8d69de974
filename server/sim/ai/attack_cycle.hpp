#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Takes a monster's pose round from idle to warning to attacking, so that no attack comes unannounced.
struct AttackCycle {
    struct Times {
        Ticks warning = to_ticks(500ms);
        Ticks attack = to_ticks(250ms);
        Ticks rest = to_ticks(2s); ///< Varied a little, so that a group falls out of step.
    };
    /// What begins on this tick.
    enum class Beat : std::uint8_t { none, warning, attack };

    Ticks left = 0;
    bool landed = false; ///< This attack's blow.

    /// Call it every tick. A monster that is rested and `willing` begins its warning.
    Beat advance(Self self, const Times& times, bool willing);
    /// Call it on a touch. During an attack it deals the monster's `blow`, once.
    void land_blow(Self self, Player& player);
    bool operator==(const AttackCycle&) const = default;
};

/// A crouch, and then a leap along the line that the crouch showed.
struct Lunge {
    AttackCycle cycle;

    /// Begins one if `target` is within `reach`. Returns whether one is under way, and so moves the monster.
    bool advance(Self self, std::optional<Vec2> target, float reach);
    bool operator==(const Lunge&) const = default;
};

/// The time that a monster has left.
struct Lifespan {
    static constexpr Ticks fading_time = to_ticks(1500ms);

    Ticks left = 0;

    /// Call it every tick. It fades the monster, and in the end removes it.
    void wear(Self self);
    [[nodiscard]] bool fading() const { return left < fading_time; }
    bool operator==(const Lifespan&) const = default;
};

/// Whether there is a `place`, and the monster is within `reach` of it.
inline bool is_within(Self self, std::optional<Vec2> place, float reach) {
    return place && distance(*place, self.position()) < reach;
}

/// Where the nearest player will be after `lead` more ticks, if they keep going as they are.
std::optional<Vec2> foreseen_prey(Self self, Ticks lead);
/// The unit vector toward that place, or else toward the middle of the forest.
Vec2 way_to_prey(Self self, Ticks lead = 0);

} // namespace buckshot::sim
