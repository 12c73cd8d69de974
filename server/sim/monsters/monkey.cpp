#include "common/game/modes/monkey_hop.hpp"
#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/systems/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Comes on in zigzag hops, and stops to screech and throw a banana.
struct Monkey {
    static constexpr float range = 330;
    /// Nearer than this it would rather bite.
    static constexpr float biting_range = 90;
    static constexpr float widest_zigzag = 1.1F;
    /// It sits between hops, and makes up for that in the air.
    static constexpr float hop_speed_scale = static_cast<float>(hop_period) / hop_flight;
    static constexpr AttackCycle::Times times{.windup = to_ticks(600ms), .rest = to_ticks(2600ms)};

    AttackCycle cycle;

    void think(EntityRef self) {
        const float since_leap = hop_time(self.id(), self.world.tick);
        const bool sitting = since_leap >= hop_flight;
        const bool willing = sitting && is_within(self, nearest_player_position(self), range) &&
                             !is_within(self, nearest_player_position(self), biting_range);
        const auto transition = cycle.advance(self, times, willing);
        if (transition != AttackCycle::Transition::none) {
            self.status().face(direction_to_target(self));
        }
        if (transition == AttackCycle::Transition::attack) {
            shoot(self, EntityType::banana, direction_to_target(self));
        }
        if (sitting) {
            self.velocity() = {};
        } else if (since_leap == 0 && self.status().pose == Pose::idle) {
            self.velocity() = leap(self);
        }
    }

    /// Straight on to its prey if one hop will reach, and else off to one side.
    static Vec2 leap(EntityRef self) {
        constexpr float flight_seconds = hop_flight * tick_seconds;
        const float speed = walking_speed(self) * hop_speed_scale;
        if (is_within(self, nearest_player_position(self), speed * flight_seconds)) {
            return (*nearest_player_position(self) - self.position()) / flight_seconds;
        }
        const float zigzag = self.world.random.range(-widest_zigzag, widest_zigzag);
        return direction(Angle::toward(direction_to_target(self)).radians() + zigzag) * speed;
    }

    bool operator==(const Monkey&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::monkey>) {
    return make_behaviour<Monkey>();
}

} // namespace buckshot::sim
