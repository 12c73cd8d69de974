#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/flocking/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Walks toward a player, and periodically teleports forward along its facing.
struct Blinker {
    static constexpr AttackCycle::Times times{.windup = to_ticks(650ms), .rest = to_ticks(1800ms)};

    AttackCycle cycle;

    void on_spawn(EntityRef self) { cycle.left = self.world.random.next_int(times.rest); }

    void think(EntityRef self) {
        const SteeringInput steering = steering_input(self);
        // A climb does not count as rest, or it would blink away each time that it got over a wall.
        const bool is_climbing = self.status().pose == Pose::idle && self.status().has(EntityFlag::climbing);
        const auto transition = is_climbing ? AttackCycle::Transition::none
                                            : cycle.advance(self, times, steering.target.has_value());
        if (transition == AttackCycle::Transition::windup) {
            self.status().face(direction_to_target(self, times.windup));
            self.velocity() = {};
        } else if (transition == AttackCycle::Transition::attack) {
            self.teleport(self.position() + self.status().forward() * self.def().attack_radius);
        } else if (self.status().pose == Pose::idle) {
            steer_with_separation(self, seek(steering, 0));
        }
    }

    TouchResult on_touch(const Touch& touch) { return cycle.apply_melee_hit(touch); }

    bool operator==(const Blinker&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::blinker>) {
    return make_behaviour<Blinker>();
}

} // namespace buckshot::sim
