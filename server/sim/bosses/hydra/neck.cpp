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

    AttackCycle cycle;

    void born(Self self) { cycle.left = self.world.random.below(head_rest); }

    void act(Self self) {
        const auto section = static_cast<Section>(self.guise().variant);
        const bool head = section == Section::head;
        const Vec2 aim = way_to_prey(self);
        const auto beat =
            cycle.advance(self, volley_after(head ? head_rest : shooter_rest), section != Section::plain);
        self.guise().set(Mark::guarded, !head);
        if (head) {
            self.guise().face(aim);
        }
        if (beat == AttackCycle::Beat::attack && head) {
            for (const float radians : {-spit_radians, 0.0F, spit_radians}) {
                shoot(self, MonsterKind::venom, swung(aim, radians));
            }
        } else if (beat == AttackCycle::Beat::attack) {
            shoot(self, MonsterKind::bolt, way_to_intercept(self));
        }
    }

    static void struck(Self self, const Blow& blow) {
        if (self.alive()) {
            return;
        }
        if (const auto hydra = first_of_kind(self.world, MonsterKind::hydra, self.events)) {
            behead(*hydra, self, blow);
        }
    }

    bool operator==(const NeckSection&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::neck>) {
    return minded<NeckSection>();
}

} // namespace buckshot::sim
