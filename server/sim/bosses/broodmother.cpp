#include "server/sim/ai/targeting.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/bullet_patterns.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/projectile.hpp"

namespace buckshot::sim {
namespace {

/// Horde's boss. She walks at a player, and rears up to lay a ring of spiders or to spit a fan of venom, by
/// turns.
struct Broodmother : Boss {
    static constexpr int clutch_size = 14;
    static constexpr float clutch_radius = 90;
    static constexpr int venom_count = 7;
    static constexpr float venom_radians = 0.22F;

    AttackCycle cycle;
    bool lays_next = true;

    static void on_spawn(EntityRef self) { enter(self); }

    void think(EntityRef self) {
        self.status().set(EntityFlag::invulnerable, false);
        if (cycle.advance(self, volley_timing(to_ticks(2500ms)), nearest_player(self) != nullptr) ==
            AttackCycle::Transition::attack) {
            (std::exchange(lays_next, !lays_next) ? lay_clutch : spit_fan)(self);
        }
        const Vec2 dir = direction_to_target(self);
        self.status().face(dir);
        boss_move(self, self.status().pose == Pose::idle ? dir * self.def().speed : Vec2{});
    }

    static void lay_clutch(EntityRef self) {
        for (int nth = 0; nth < clutch_size; ++nth) {
            const Vec2 offset = direction(tau * static_cast<float>(nth) / clutch_size) * clutch_radius;
            spawn(self.world, EntityType::spider, self.position() + offset, Entrance::burrow, self.events);
        }
    }

    static void spit_fan(EntityRef self) {
        const Vec2 dir = direction_to_target(self);
        for (int nth = -venom_count / 2; nth <= venom_count / 2; ++nth) {
            shoot(self, EntityType::venom, rotated(dir, venom_radians * static_cast<float>(nth)));
        }
    }

    bool operator==(const Broodmother&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::broodmother>) {
    return make_behaviour<Broodmother>();
}

} // namespace buckshot::sim
