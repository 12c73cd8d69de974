#include "server/sim/ai/stragglers.hpp"

#include "server/sim/ai/steering.hpp"
#include "server/sim/flocking/flocking.hpp"
#include "server/sim/terrain/navigation.hpp"

namespace buckshot::sim {
namespace {

void run_at_target(EntityRef self) {
    constexpr float sprint_speed = 330;
    // Slow down inside shotgun range, so that players have time to shoot.
    constexpr float slowing_distance = 240;
    constexpr float approach_speed = 90;

    self.hp() = 1;
    EntityStatus& status = self.status();
    status.pose = Pose::idle;
    status.set(EntityFlag::front_shield, false);
    status.set(EntityFlag::has_facing, false);
    const SteeringInput steering = steering_input(self);
    if (steering.target && !is_within(self, steering.target, slowing_distance)) {
        self.velocity() =
            route(self.world, self.def().gait, self.position(), seek(steering, 0), *steering.target) *
            sprint_speed;
    } else {
        steer_with_separation(self, seek(steering, 0) * (approach_speed / walking_speed(self)));
    }
}

} // namespace

void hurry_stragglers(World& world, Events& events) {
    const Entities& entities = world.state.entities;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (!entities.status[i].has(EntityFlag::straggler) || entities.status[i].has(EntityFlag::dazed)) {
            continue;
        }
        if (const EntityRef self{world, events, i}; self.alive() && self.is_active() && is_hurrying(self)) {
            run_at_target(self);
        }
    }
}

} // namespace buckshot::sim
