#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/entities/projectile.hpp"

namespace buckshot::sim {
namespace {

/// A hunter like the usual player. It closes in, steps out of a player's aim now and then, and fires the
/// usual shotgun at where its prey will be unless that turns.
struct Rival {
    static constexpr float kept_distance = 130;
    static constexpr float range = 210;
    static constexpr AttackCycle::Times times{.warning = to_ticks(500ms), .rest = to_ticks(3200ms)};
    /// The cosine of how nearly a gun must point at it to scare it.
    static constexpr float aimed_at = 0.96F;
    static constexpr float wary_range = 320;
    static constexpr Ticks sidestep_time = to_ticks(300ms);
    static constexpr Ticks sidestep_interval = to_ticks(2s);
    static constexpr float sidestep_pace = 1.6F;
    static constexpr float slowest_pellet = 0.75F;

    AttackCycle cycle;
    Ticks since_sidestep = sidestep_interval;

    void act(Self self) {
        const Player* const quarry = self.quarry();
        const auto mark = quarry != nullptr ? std::optional(mark_ahead_of(self, *quarry)) : std::nullopt;
        const auto beat = cycle.advance(self, times, is_within(self, mark, range));
        if (beat == AttackCycle::Beat::warning) {
            self.guise().face(*mark - self.position());
        } else if (beat == AttackCycle::Beat::attack) {
            fire(self);
        }
        since_sidestep = std::min(since_sidestep + 1, sidestep_interval);
        if (self.guise().pose != Pose::idle) {
            self.velocity() = {};
        } else if (quarry == nullptr) {
            self.walk(hunt(senses_of(self), 0));
        } else if (since_sidestep == sidestep_interval && is_aimed_at(self, *quarry)) {
            since_sidestep = 0;
            const float side = self.world.random.chance(0.5F) ? 1 : -1;
            self.velocity() = perpendicular(way_to_prey(self)) * (side * sidestep_pace * self.speed());
        } else if (since_sidestep >= sidestep_time) {
            self.walk(keep_distance(senses_of(self), kept_distance));
        }
    }

    static Vec2 mark_ahead_of(Self self, const Player& quarry) {
        return expected_place(self.world, quarry) + quarry.stride * times.warning;
    }

    static bool is_aimed_at(Self self, const Player& quarry) {
        const Body& body = self.world.body(quarry);
        const Vec2 offset = self.position() - body.position;
        return length(offset) < wary_range && dot(body.aim.unit(), normalized(offset)) > aimed_at;
    }

    static void fire(Self self) {
        std::vector<Pellet> pattern;
        scatter({.angle = Angle::toward(self.guise().ahead())}, Loadout{}, self.world.random.next(), 0,
                pattern);
        for (const Pellet& pellet : pattern) {
            // At one speed they would fly as a line, and not as a cloud.
            const float pace = self.world.random.between(slowest_pellet, 1);
            const Self shot = shoot(self, MonsterKind::buckshot, pellet.direction);
            shot.velocity() *= pace;
            shot.state<Shot>().left = static_cast<Ticks>(pellet.range / (pellet_step * pace)) + 1;
        }
    }

    bool operator==(const Rival&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::rival>) {
    return minded<Rival>();
}

} // namespace buckshot::sim
