#include "server/sim/ai/stragglers.hpp"

#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"

namespace buckshot::sim {
namespace {

void hurry_in(Self self) {
    constexpr float sprint_speed = 330;
    // Within a shotgun's range it slows, so that it is a target and not an ambush.
    constexpr float sprint_until = 240;
    constexpr float stroll_speed = 90;

    self.hp() = 1;
    Guise& guise = self.guise();
    guise.pose = Pose::idle;
    guise.set(Mark::front_shield, false);
    guise.set(Mark::aims, false);
    const Senses senses = senses_of(self);
    if (senses.prey && !is_within(self, senses.prey, sprint_until)) {
        self.velocity() = hunt(senses, 0) * sprint_speed;
    } else {
        self.walk(hunt(senses, 0) * (stroll_speed / self.speed()));
    }
}

} // namespace

void hurry_stragglers(World& world, Events& events) {
    const Monsters& monsters = world.scene.monsters;
    for (std::size_t i = 0; i < monsters.size(); ++i) {
        if (!monsters.guise[i].has(Mark::straggler)) {
            continue;
        }
        if (const Self self{world, events, i}; self.alive() && self.emerged() && is_hurrying(self)) {
            hurry_in(self);
        }
    }
}

} // namespace buckshot::sim
