#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/bullet_patterns.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// Cannot be hurt while its pool, which is its guise's variant, holds a rocket. With the pool empty it
/// defends itself: a wave drags the players in, and a ring of bolts meets them.
struct Gravitron : Boss {
    static constexpr std::uint8_t rocket_count = 6;
    static constexpr std::uint8_t summoned_rocket_count = 3;
    static constexpr float range = 210;
    /// Between two launches, or two of its other attacks.
    static constexpr Ticks attack_rest = to_ticks(850ms);

    static constexpr int wave_reach = 520;
    static constexpr int wave_strength = 330;
    static constexpr Ticks wave_life = to_ticks(1600ms);
    static constexpr int ring_bolts = 14;
    static constexpr int fan_bolts = 3;
    static constexpr float fan_radians = 0.32F;

    enum class Attack : std::uint8_t { wave, ring, fan, count };

    AttackCycle cycle;
    int attacks = 0;

    void born(Self self) {
        enter(self);
        self.guise().variant = is_summoned(self) ? summoned_rocket_count : rocket_count;
    }

    void act(Self self) {
        cruise(self, orbit(self, range, 0.7F));
        if (cycle.advance(self, volley_after(attack_rest), true) == AttackCycle::Beat::attack) {
            if (self.guise().variant > 0) {
                launch(self);
            } else {
                attack(self);
            }
        }
        self.guise().set(Mark::guarded, self.guise().variant > 0);
    }

    static void launch(Self self) {
        --self.guise().variant;
        const Vec2 way = direction(self.world.random.between(0, tau));
        add_part(self, MonsterKind::rocket, self.position() + way * self.traits().radius).guise().face(way);
    }

    void attack(Self self) {
        switch (static_cast<Attack>(attacks++ % static_cast<int>(Attack::count))) {
        case Attack::wave:
            add_field(self.world, FieldKind::ripple, self.position(), wave_reach, wave_strength, wave_life);
            break;
        case Attack::ring: fire_ring(self, way_to_prey(self), ring_bolts); break;
        default: fire_fan(self, way_to_intercept(self), fan_bolts, fan_radians); break;
        }
    }

    static void died(Self self) {
        dismiss(self, MonsterKind::rocket);
        dismiss(self, MonsterKind::pulsar);
        release_monster(self.world, MonsterKind::device, self.position(), self.events);
    }

    bool operator==(const Gravitron&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::gravitron>) {
    return minded<Gravitron>();
}

} // namespace buckshot::sim
