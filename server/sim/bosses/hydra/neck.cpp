#include "server/sim/bosses/hydra/neck.hpp"

#include "server/sim/ai/targeting.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/bullet_patterns.hpp"
#include "server/sim/bosses/hydra/hydra.hpp"
#include "server/sim/entities/projectile.hpp"

namespace buckshot::sim {
namespace {

/// One section of a Hydra's neck. The body moves it.
struct NeckSection {
    static constexpr Ticks head_rest = to_ticks(3000ms);
    static constexpr Ticks shooter_rest = to_ticks(6s);
    static constexpr float spit_radians = 0.3F;

    NeckSectionType section = NeckSectionType::plain;
    AttackCycle cycle;

    void on_spawn(EntityRef self) { cycle.left = self.world.random.next_int(head_rest); }

    [[nodiscard]] NeckSectionType variant() const { return section; }

    void think(EntityRef self) {
        const bool head = section == NeckSectionType::head;
        const Vec2 aim = direction_to_target(self);
        const auto transition = cycle.advance(self, volley_timing(head ? head_rest : shooter_rest),
                                              section != NeckSectionType::plain);
        self.status().set(EntityFlag::invulnerable, !head);
        if (head) {
            self.status().face(aim);
        }
        if (transition == AttackCycle::Transition::attack && head) {
            for (const float radians : {-spit_radians, 0.0F, spit_radians}) {
                shoot(self, EntityType::venom, rotated(aim, radians));
            }
        } else if (transition == AttackCycle::Transition::attack) {
            shoot(self, EntityType::bolt, intercept_direction(self));
        }
    }

    static void on_damage(EntityRef self, const DamageInfo& damage) {
        if (self.alive()) {
            return;
        }
        if (const auto hydra = first_of_type(self.world, EntityType::hydra, self.events)) {
            on_head_destroyed(*hydra, self, damage);
        }
    }

    bool operator==(const NeckSection&) const = default;
};

} // namespace

void set_neck_section_type(EntityRef section, NeckSectionType type) {
    section.state<NeckSection>().section = type;
}

Behaviour behaviour(EntityTag<EntityType::neck>) {
    return make_behaviour<NeckSection>();
}

} // namespace buckshot::sim
