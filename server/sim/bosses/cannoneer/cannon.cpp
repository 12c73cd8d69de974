#include "server/sim/bosses/cannoneer/cannon.hpp"

#include "server/sim/ai/targeting.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/cannoneer/ball.hpp"
#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {

void Cannon::think(EntityRef self) {
    constexpr float max_swivel = 0.6F;
    // The fewer cannons are left, the faster each one reloads.
    constexpr Ticks loading_time = to_ticks(400ms);
    constexpr Ticks loading_time_per_cannon = to_ticks(450ms);

    const Vec2 to_target = direction_to_target(self);
    const Vec2 aim =
        rotate_toward(outward, to_target, max_swivel * std::clamp(1 + dot(outward, to_target), 0.0F, 1.0F));
    self.status().set(EntityFlag::invulnerable, false);
    const Ticks rest = loading_time + loading_time_per_cannon * count_of_type(self.world, self.type());
    if (cycle.advance(self, volley_timing(rest), true) == AttackCycle::Transition::attack) {
        fire_chain_shot(self, aim);
    }
    self.status().face(aim);
}

Behaviour behaviour(EntityTag<EntityType::cannon>) {
    return make_behaviour<Cannon>();
}

} // namespace buckshot::sim
