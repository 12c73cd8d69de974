#include "server/sim/ai/lifespan.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/bullet_patterns.hpp"
#include "server/sim/bosses/gravitron/gravitron.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// Emits gravity waves of growing strength, some with a bolt, and then returns to the Gravitron's pool.
struct Pulsar {
    static constexpr int wave_count = 5;
    static constexpr Ticks wave_rest = to_ticks(1250ms);
    static constexpr Ticks wave_lifetime = to_ticks(1800ms);
    static constexpr int wave_radius = 400;
    static constexpr int first_wave_strength = 110;
    static constexpr int strength_gained_per_wave = 40;
    static constexpr float bolt_chance = 0.5F;

    AttackCycle cycle;
    int waves = 0;
    Lifespan fade_out{Lifespan::fading_time};

    void think(EntityRef self) {
        if (waves == wave_count && self.status().pose != Pose::attacking) {
            fade(self);
        } else if (cycle.advance(self, volley_timing(wave_rest), true) == AttackCycle::Transition::attack) {
            add_force_field(self.world, ForceFieldKind::ripple, self.position(), wave_radius,
                            first_wave_strength + strength_gained_per_wave * waves++, wave_lifetime);
            if (self.world.random.chance(bolt_chance)) {
                shoot(self, EntityType::bolt, intercept_direction(self));
            }
        }
    }

    void fade(EntityRef self) {
        fade_out.tick(self);
        if (self.alive()) {
            return;
        }
        if (const auto gravitron = first_of_type(self.world, EntityType::gravitron, self.events)) {
            return_rocket(*gravitron);
        }
    }

    bool operator==(const Pulsar&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::pulsar>) {
    return make_behaviour<Pulsar>();
}

} // namespace buckshot::sim
