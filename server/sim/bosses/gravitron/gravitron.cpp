#include "server/sim/bosses/gravitron/gravitron.hpp"

#include "server/sim/ai/targeting.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/bullet_patterns.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// Invulnerable while its pool holds a rocket. With the pool empty it cycles through three attacks: a gravity
/// wave that pulls players in, a ring of bolts and a fan of bolts.
struct Gravitron : Boss {
    static constexpr int rocket_count = 6;
    static constexpr int summoned_rocket_count = 3;
    static constexpr float range = 210;
    /// The rest between launches or attacks.
    static constexpr Ticks attack_rest = to_ticks(850ms);

    static constexpr int wave_radius = 520;
    static constexpr int wave_strength = 330;
    static constexpr Ticks wave_lifetime = to_ticks(1600ms);
    static constexpr int ring_bolts = 14;
    static constexpr int fan_bolts = 3;
    static constexpr float fan_radians = 0.32F;

    enum class Attack : std::uint8_t { wave, ring, fan, count };

    AttackCycle cycle;
    int rockets = 0; ///< The number in its pool.
    int attacks = 0;

    void on_spawn(EntityRef self) {
        enter(self);
        rockets = is_summoned(self) ? summoned_rocket_count : rocket_count;
    }

    [[nodiscard]] int variant() const { return rockets; }

    void think(EntityRef self) {
        boss_move(self, orbit(self, range, 0.7F));
        if (cycle.advance(self, volley_timing(attack_rest), true) == AttackCycle::Transition::attack) {
            if (rockets > 0) {
                launch(self);
            } else {
                attack(self);
            }
        }
        self.status().set(EntityFlag::invulnerable, rockets > 0);
    }

    void launch(EntityRef self) {
        --rockets;
        const Vec2 dir = direction(self.world.random.range(0, tau));
        add_boss_part(self, EntityType::rocket, self.position() + dir * self.def().radius).status().face(dir);
    }

    void attack(EntityRef self) {
        switch (static_cast<Attack>(attacks++ % static_cast<int>(Attack::count))) {
        case Attack::wave:
            add_force_field(self.world, ForceFieldKind::ripple, self.position(), wave_radius, wave_strength,
                            wave_lifetime);
            break;
        case Attack::ring: fire_ring(self, direction_to_target(self), ring_bolts); break;
        default: fire_fan(self, intercept_direction(self), fan_bolts, fan_radians); break;
        }
    }

    static void on_death(EntityRef self) {
        despawn_all(self, EntityType::rocket);
        despawn_all(self, EntityType::pulsar);
        spawn(self.world, EntityType::gravity_device, self.position(), Entrance::instant, self.events);
    }

    bool operator==(const Gravitron&) const = default;
};

} // namespace

void return_rocket(EntityRef gravitron) {
    ++gravitron.state<Gravitron>().rockets;
    gravitron.status().set(EntityFlag::invulnerable);
}

Behaviour behaviour(EntityTag<EntityType::gravitron>) {
    return make_behaviour<Gravitron>();
}

} // namespace buckshot::sim
