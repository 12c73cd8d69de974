#include "server/sim/ai/attack_cycle.hpp"

#include "server/sim/ai/targeting.hpp"
#include "server/sim/flocking/flocking.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {

AttackCycle::Transition AttackCycle::advance(EntityRef self, const Times& times, bool wants_to_attack) {
    left = std::max(left - 1, 0);
    if (left > 0) {
        return Transition::none;
    }
    EntityStatus& status = self.status();
    if (status.pose == Pose::windup) {
        status.pose = Pose::attacking;
        left = times.attack;
        landed = false;
        return Transition::attack;
    }
    if (status.pose == Pose::attacking) {
        status.pose = Pose::idle;
        status.set(EntityFlag::has_facing, false);
        const Ticks rest = status.has(EntityFlag::frenzied) ? times.rest / 2 : times.rest;
        left = static_cast<Ticks>(static_cast<float>(rest) * self.world.random.range(0.8F, 1.2F));
    } else if (status.pose == Pose::idle && wants_to_attack) {
        status.pose = Pose::windup;
        left = times.windup;
        return Transition::windup;
    }
    return Transition::none;
}

TouchResult AttackCycle::apply_melee_hit(const Touch& touch) {
    if (touch.pose == Pose::attacking && !landed && is_vulnerable(touch.world, touch.player)) {
        landed = true;
        damage_player(touch.world, touch.player, def(touch.type).hit_damage,
                      touch.position - touch.world.predicted(touch.player).position, attack_by(touch.type),
                      touch.events);
    }
    return TouchResult::remains;
}

bool Lunge::advance(EntityRef self, std::optional<Vec2> target, float radius) {
    constexpr AttackCycle::Times times{.windup = to_ticks(450ms), .attack = to_ticks(400ms)};
    const bool in_reach = is_within(self, target, radius) &&
                          (self.def().gait == Gait::flies || has_line_of_sight(self, target));
    if (cycle.advance(self, times, in_reach) == AttackCycle::Transition::windup) {
        self.status().face(*target - self.position());
    }
    const Pose pose = self.status().pose;
    if (pose == Pose::windup) {
        steer_with_separation(self, {});
    } else if (pose == Pose::attacking) {
        self.velocity() =
            self.status().forward() * (radius / (static_cast<float>(times.attack) * tick_seconds));
    } else {
        // Drop back to walking speed, so that the monster does not skid past its target.
        self.velocity() = clamp_length(self.velocity(), walking_speed(self));
    }
    return pose != Pose::idle;
}

} // namespace buckshot::sim
