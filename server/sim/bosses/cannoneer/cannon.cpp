#include "server/sim/bosses/cannoneer/cannon.hpp"

#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/cannoneer/ball.hpp"

namespace buckshot::sim {

void Cannon::act(Self self) {
    constexpr float widest_swivel = 0.6F;
    // The fewer are left, the faster each is served.
    constexpr Ticks loading_time = to_ticks(400ms);
    constexpr Ticks loading_time_per_cannon = to_ticks(450ms);

    const Vec2 to_prey = way_to_prey(self);
    const Vec2 aim =
        swung_toward(outward, to_prey, widest_swivel * std::clamp(1 + dot(outward, to_prey), 0.0F, 1.0F));
    self.guise().set(Mark::guarded, false);
    const Ticks rest = loading_time + loading_time_per_cannon * count_of_kind(self.world, self.kind());
    if (cycle.advance(self, volley_after(rest), true) == AttackCycle::Beat::attack) {
        fire_chain_shot(self, aim);
    }
    self.guise().face(aim);
}

Behaviour behaviour(Of<MonsterKind::cannon>) {
    return minded<Cannon>();
}

} // namespace buckshot::sim
