#include "common/game/modes/monkey_hop.hpp"
#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/entities/projectile.hpp"

namespace buckshot::sim {
namespace {

/// Comes on in zigzag hops, and stops to screech and throw a banana.
struct Monkey {
    static constexpr float range = 330;
    /// Nearer than this it would rather bite.
    static constexpr float biting_range = 90;
    static constexpr float widest_zigzag = 1.1F;
    /// It sits between hops, and makes up for that in the air.
    static constexpr float hop_pace = static_cast<float>(hop_period) / hop_flight;
    static constexpr AttackCycle::Times times{.warning = to_ticks(600ms), .rest = to_ticks(2600ms)};

    AttackCycle cycle;

    void act(Self self) {
        const float since_leap = hop_time(self.id(), self.world.tick);
        const bool sitting = since_leap >= hop_flight;
        const bool willing =
            sitting && is_within(self, self.prey(), range) && !is_within(self, self.prey(), biting_range);
        const auto beat = cycle.advance(self, times, willing);
        if (beat != AttackCycle::Beat::none) {
            self.guise().face(way_to_prey(self));
        }
        if (beat == AttackCycle::Beat::attack) {
            shoot(self, MonsterKind::banana, way_to_prey(self));
        }
        if (sitting) {
            self.velocity() = {};
        } else if (since_leap == 0 && self.guise().pose == Pose::idle) {
            self.velocity() = leap(self);
        }
    }

    /// Straight on to its prey if one hop will reach, and else off to one side.
    static Vec2 leap(Self self) {
        constexpr float flight_seconds = hop_flight * tick_seconds;
        const float speed = self.speed() * hop_pace;
        if (is_within(self, self.prey(), speed * flight_seconds)) {
            return (*self.prey() - self.position()) / flight_seconds;
        }
        const float zigzag = self.world.random.between(-widest_zigzag, widest_zigzag);
        return direction(Angle::toward(way_to_prey(self)).radians() + zigzag) * speed;
    }

    bool operator==(const Monkey&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::monkey>) {
    return minded<Monkey>();
}

} // namespace buckshot::sim
