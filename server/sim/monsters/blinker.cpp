#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/systems/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Walks toward a player, and periodically teleports forward along its facing.
struct Blinker {
    static constexpr AttackCycle::Times times{.windup = to_ticks(650ms), .rest = to_ticks(1800ms)};

    AttackCycle cycle;

    void on_spawn(EntityRef self) { cycle.left = self.world.random.next_int(times.rest); }

    void think(EntityRef self) {
        const SteeringInput steering = steering_input(self);
        // It finishes a climb first, or it could blink from wall to wall round a player for ever.
        const bool wants_to_blink = steering.target && !self.status().has(EntityFlag::climbing);
        const auto transition = cycle.advance(self, times, wants_to_blink);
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
