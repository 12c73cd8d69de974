#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/systems/flocking.hpp"
#include "server/sim/systems/lag_compensation.hpp"

namespace buckshot::sim {
namespace {

/// A hunter like the usual player. It closes in, steps out of a player's aim now and then, and fires the
/// usual shotgun at where its prey will be unless that turns.
struct Rival {
    static constexpr float kept_distance = 130;
    static constexpr float range = 210;
    static constexpr AttackCycle::Times times{.windup = to_ticks(500ms), .rest = to_ticks(3200ms)};
    /// The cosine of how nearly a gun must point at it to scare it.
    static constexpr float aimed_at = 0.96F;
    static constexpr float wary_range = 320;
    static constexpr Ticks sidestep_time = to_ticks(300ms);
    static constexpr Ticks sidestep_interval = to_ticks(2s);
    static constexpr float sidestep_speed_scale = 1.6F;
    static constexpr float slowest_pellet = 0.75F;

    AttackCycle cycle;
    Ticks since_sidestep = sidestep_interval;

    void think(EntityRef self) {
        const Player* const target = nearest_player(self);
        const auto aim = target != nullptr ? std::optional(aim_point(self, *target)) : std::nullopt;
        const auto transition = cycle.advance(self, times, is_within(self, aim, range));
        if (transition == AttackCycle::Transition::windup) {
            self.status().face(*aim - self.position());
        } else if (transition == AttackCycle::Transition::attack) {
            fire(self);
        }
        since_sidestep = std::min(since_sidestep + 1, sidestep_interval);
        if (self.status().pose != Pose::idle) {
            self.velocity() = {};
        } else if (target == nullptr) {
            steer_with_separation(self, seek(steering_input(self), 0));
        } else if (since_sidestep == sidestep_interval && is_aimed_at(self, *target)) {
            since_sidestep = 0;
            const float side = self.world.random.chance(0.5F) ? 1 : -1;
            self.velocity() = perpendicular(direction_to_target(self)) *
                              (side * sidestep_speed_scale * walking_speed(self));
        } else if (since_sidestep >= sidestep_time) {
            steer_with_separation(self, keep_distance(steering_input(self), kept_distance));
        }
    }

    static Vec2 aim_point(EntityRef self, const Player& target) {
        return lag_predicted_position(self.world, target) + target.recent_velocity * times.windup;
    }

    static bool is_aimed_at(EntityRef self, const Player& target) {
        const PredictedPlayer& predicted = self.world.predicted(target);
        const Vec2 offset = self.position() - predicted.position;
        return length(offset) < wary_range && dot(predicted.aim.unit(), normalized(offset)) > aimed_at;
    }

    static void fire(EntityRef self) {
        std::vector<Pellet> pattern;
        spawn_pellets({.angle = Angle::toward(self.status().forward())}, PlayerStats{},
                      self.world.random.next(), 0, pattern);
        for (const Pellet& pellet : pattern) {
            // At one speed they would fly as a line, and not as a cloud.
            const float speed_scale = self.world.random.range(slowest_pellet, 1);
            const EntityRef shot = shoot(self, EntityType::buckshot, pellet.direction);
            shot.velocity() *= speed_scale;
            shot.state<Projectile>().left =
                static_cast<Ticks>(pellet.range / (pellet_step * speed_scale)) + 1;
        }
    }

    bool operator==(const Rival&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::rival>) {
    return make_behaviour<Rival>();
}

} // namespace buckshot::sim
