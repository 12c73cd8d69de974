#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/entities/projectile.hpp"

namespace buckshot::sim {
namespace {

/// Keeps its distance, and stops to spit slow venom at a player.
struct Spitter {
    static constexpr bool marked = true;
    /// At the edge of a shotgun's range, so that a step forward is enough.
    static constexpr float kept_distance = 260;
    /// It is on its target's screen whenever it spits.
    static constexpr float range = 350;
    /// It aims up to this far ahead of a runner, so that a group's venom fans out across their path.
    static constexpr Ticks longest_lead = to_ticks(1200ms);
    static constexpr AttackCycle::Times times{.warning = to_ticks(600ms), .rest = to_ticks(2400ms)};

    AttackCycle cycle;

    void act(Self self) {
        const auto beat = cycle.advance(self, times, is_within(self, self.prey(), range));
        if (beat == AttackCycle::Beat::warning) {
            self.guise().face(way_to_prey(self));
        } else if (beat == AttackCycle::Beat::attack) {
            const Vec2 way = way_to_prey(self, self.world.random.below(longest_lead));
            self.guise().face(way);
            shoot(self, MonsterKind::venom, way);
        }
        self.walk(self.guise().pose == Pose::idle ? wish(self) : Vec2{});
    }

    static Vec2 wish(Self self) {
        Senses senses = senses_of(self);
        if (const auto lure = rules_of(self.world).lure) {
            senses.prey = lure(self.world, senses.position);
            return hunt(senses, 0);
        }
        if (!senses.prey) {
            return hunt(senses, 0);
        }
        return keep_distance(senses, kept_distance) +
               perpendicular(way_to_prey(self)) * (0.5F * own_wave(senses, to_ticks(7s)));
    }

    bool operator==(const Spitter&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::spitter>) {
    return minded<Spitter>();
}

} // namespace buckshot::sim
