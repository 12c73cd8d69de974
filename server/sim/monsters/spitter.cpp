#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/flocking/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Keeps its distance, and stops to spit slow venom at a player.
struct Spitter {
    static constexpr bool has_speed_tier = true;
    /// At the edge of shotgun range, so that one step forward brings it into range.
    static constexpr float preferred_distance = 260;
    /// Short enough that the spitter is on its target's screen whenever it spits.
    static constexpr float range = 350;
    /// It leads its target by a random time up to this, so that a group's venom fans out across their path.
    static constexpr Ticks max_lead = to_ticks(1200ms);
    static constexpr AttackCycle::Times times{.windup = to_ticks(600ms), .rest = to_ticks(2400ms)};

    AttackCycle cycle;

    void think(EntityRef self) {
        const auto transition = cycle.advance(self, times, has_shot(self));
        if (transition == AttackCycle::Transition::windup) {
            self.status().face(direction_to_target(self));
        } else if (transition == AttackCycle::Transition::attack) {
            const Vec2 dir = direction_to_target(self, self.world.random.next_int(max_lead));
            self.status().face(dir);
            shoot(self, EntityType::venom, dir);
        }
        steer_with_separation(self, self.status().pose == Pose::idle ? desired_direction(self) : Vec2{});
    }

    static bool has_shot(EntityRef self) {
        const std::optional<Vec2> target = nearest_player_position(self);
        return is_within(self, target, range) && has_line_of_sight(self, target);
    }

    /// It walks round any cover that its target is behind.
    static Vec2 desired_direction(EntityRef self) {
        SteeringInput steering = steering_input(self);
        if (const auto target_override = game_mode_of(self.world).target_override) {
            steering.target = target_override(self.world, steering.position);
            return seek(steering, 0);
        }
        if (!steering.target || (is_within(self, steering.target, range) && !has_shot(self))) {
            return seek(steering, 0);
        }
        return keep_distance(steering, preferred_distance) +
               perpendicular(direction_to_target(self)) * (0.5F * wobble(steering, to_ticks(7s)));
    }

    bool operator==(const Spitter&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::spitter>) {
    return make_behaviour<Spitter>();
}

} // namespace buckshot::sim
