#include "common/game/modes/monkey_hop.hpp"
#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/flocking/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Approaches in zigzag hops, and stops to screech and throw a banana.
struct Monkey {
    static constexpr float range = 330;
    /// Inside this range it bites instead of throwing.
    static constexpr float biting_range = 90;
    static constexpr float max_zigzag_radians = 1.1F;
    /// It sits still between hops, so it moves faster in the air to average its walking speed.
    static constexpr float hop_speed_scale = static_cast<float>(hop_period) / hop_air_time;
    static constexpr AttackCycle::Times times{.windup = to_ticks(600ms), .rest = to_ticks(2600ms)};

    AttackCycle cycle;

    void think(EntityRef self) {
        const float since_hop = hop_time(self.id(), self.world.tick);
        const bool sitting = since_hop >= hop_air_time;
        const bool wants_to_throw = sitting && is_within(self, nearest_player_position(self), range) &&
                                    !is_within(self, nearest_player_position(self), biting_range);
        const auto transition = cycle.advance(self, times, wants_to_throw);
        if (transition != AttackCycle::Transition::none) {
            self.status().face(direction_to_target(self));
        }
        if (transition == AttackCycle::Transition::attack) {
            shoot(self, EntityType::banana, direction_to_target(self));
        }
        if (sitting) {
            self.velocity() = {};
        } else if (since_hop == 0 && self.status().pose == Pose::idle) {
            self.velocity() = hop_velocity(self);
        }
    }

    /// The velocity of the next hop: onto the target if one hop can reach it, otherwise off to one side.
    static Vec2 hop_velocity(EntityRef self) {
        constexpr float flight_seconds = hop_air_time * tick_seconds;
        const float speed = walking_speed(self) * hop_speed_scale;
        if (is_within(self, nearest_player_position(self), speed * flight_seconds)) {
            return (*nearest_player_position(self) - self.position()) / flight_seconds;
        }
        const float zigzag = self.world.random.range(-max_zigzag_radians, max_zigzag_radians);
        return direction(Angle::toward(direction_to_target(self)).radians() + zigzag) * speed;
    }

    bool operator==(const Monkey&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::monkey>) {
    return make_behaviour<Monkey>();
}

} // namespace buckshot::sim
