#include "common/game/player/shot_pattern.hpp"
#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/flocking/flocking.hpp"
#include "server/sim/systems/lag_compensation.hpp"

namespace buckshot::sim {
namespace {

/// An enemy that looks and shoots like a player. It closes in, sometimes sidesteps a player's aim, and fires
/// the default shotgun at where its target will be if they do not turn.
struct Rival {
    static constexpr float preferred_distance = 130;
    static constexpr float range = 210;
    static constexpr AttackCycle::Times times{.windup = to_ticks(500ms), .rest = to_ticks(3200ms)};
    /// The cosine of the angle within which a player's aim triggers a sidestep.
    static constexpr float aim_cone_cosine = 0.96F;
    static constexpr float sidestep_range = 320;
    static constexpr Ticks sidestep_time = to_ticks(300ms);
    static constexpr Ticks sidestep_interval = to_ticks(2s);
    static constexpr float sidestep_speed_scale = 1.6F;
    static constexpr float min_pellet_speed_scale = 0.75F;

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
            steer_with_separation(self, keep_distance(steering_input(self), preferred_distance));
        }
    }

    static Vec2 aim_point(EntityRef self, const Player& target) {
        return lag_predicted_position(self.world, target) + target.recent_velocity * times.windup;
    }

    static bool is_aimed_at(EntityRef self, const Player& target) {
        const PredictedPlayer& predicted = self.world.predicted(target);
        const Vec2 offset = self.position() - predicted.position;
        return length(offset) < sidestep_range &&
               dot(predicted.aim.unit(), normalized(offset)) > aim_cone_cosine;
    }

    static void fire(EntityRef self) {
        std::vector<Pellet> pattern;
        spawn_pellets({.angle = Angle::toward(self.status().forward())}, PlayerStats{},
                      self.world.random.next(), 0, pattern);
        for (const Pellet& pellet : pattern) {
            // Vary the speeds, so that the pellets fly as a cloud and not as a line.
            const float speed_scale = self.world.random.range(min_pellet_speed_scale, 1);
            const EntityRef projectile = shoot(self, EntityType::buckshot, pellet.direction);
            projectile.velocity() *= speed_scale;
            projectile.state<Projectile>().left =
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
