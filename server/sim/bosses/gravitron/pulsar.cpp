#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/bullet_patterns.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// Sends out ever stronger gravity waves, some with a bolt, and then returns to the Gravitron's pool.
struct Pulsar {
    static constexpr int wave_count = 5;
    static constexpr Ticks wave_rest = to_ticks(1250ms);
    static constexpr Ticks wave_life = to_ticks(1800ms);
    static constexpr int wave_reach = 400;
    static constexpr int first_wave_strength = 110;
    static constexpr int strength_gained_per_wave = 40;
    static constexpr float bolt_chance = 0.5F;

    AttackCycle cycle;
    int waves = 0;
    Lifespan last_wave{Lifespan::fading_time};

    void act(Self self) {
        if (waves == wave_count && self.guise().pose != Pose::attacking) {
            fade(self);
        } else if (cycle.advance(self, volley_after(wave_rest), true) == AttackCycle::Beat::attack) {
            add_field(self.world, FieldKind::ripple, self.position(), wave_reach,
                      first_wave_strength + strength_gained_per_wave * waves++, wave_life);
            if (self.world.random.chance(bolt_chance)) {
                shoot(self, MonsterKind::bolt, way_to_intercept(self));
            }
        }
    }

    void fade(Self self) {
        last_wave.wear(self);
        if (self.alive()) {
            return;
        }
        if (const auto gravitron = first_of_kind(self.world, MonsterKind::gravitron, self.events)) {
            ++gravitron->guise().variant;
            gravitron->guise().set(Mark::guarded);
        }
    }

    bool operator==(const Pulsar&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::pulsar>) {
    return minded<Pulsar>();
}

} // namespace buckshot::sim
