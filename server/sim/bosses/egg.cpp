#include "common/game/modes/campaign_defs.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/entity_damage.hpp"

namespace buckshot::sim {
namespace {

/// Waits until the other monsters are dead, and hatches the act's boss.
struct Egg {
    static constexpr Ticks min_wait = to_ticks(1500ms);
    static constexpr Ticks hatching_time = to_ticks(1800ms);
    /// A monster becomes a straggler if it is this far from every player, or is still alive after this long.
    static constexpr float straggling_distance = 380;
    static constexpr Ticks straggling_time = to_ticks(10s);
    /// Any monster still alive after this long is killed, so that nothing can delay the boss for ever.
    static constexpr Ticks timeout = to_ticks(40s);

    int act = 0;
    Ticks age = 0;
    Ticks hatching_ticks = 0;
    int monsters_left = 0;
    int max_monsters_left = 0;

    void on_spawn(EntityRef self) { act = act_of(self.world.wave); }
    [[nodiscard]] int variant() const { return act; }

    void think(EntityRef self) {
        if (self.world.outcome != Outcome::running) {
            return;
        }
        if (age++ == 0) {
            self.emit(EventKind::egg);
        }
        mark_stragglers(self);
        if (hatching_ticks == 0 && (monsters_left > 0 || age < min_wait)) {
            return;
        }
        self.status().pose = Pose::windup;
        if (++hatching_ticks >= hatching_time) {
            self.despawn();
            if (CampaignState* const campaign = self.world.match_state.campaign()) {
                campaign->phase = CampaignPhase::boss;
            }
            spawn(self.world, act_bosses.at(static_cast<std::size_t>(act)), self.position(),
                  Entrance::instant, self.events);
        }
    }

    void mark_stragglers(EntityRef self) {
        monsters_left = 0;
        for_each_entity(self.world, self.events, [this](EntityRef entity) {
            if (entity.def().entity_class != EntityClass::monster || !entity.def().hostile) {
                return;
            }
            ++monsters_left;
            if (age >= timeout) {
                kill_entity(entity, {});
            } else if (age >= straggling_time ||
                       distance_to_nearest_player(entity.world, entity.position()) > straggling_distance) {
                entity.status().set(EntityFlag::straggler);
            }
        });
        max_monsters_left = std::max(max_monsters_left, monsters_left);
    }

    /// The egg's health is the fraction of the monsters that are still alive.
    [[nodiscard]] BossBar boss_bar(EntityRef self) const {
        return bar_at(self, age == 0 ? 1
                                     : static_cast<float>(monsters_left) /
                                           static_cast<float>(std::max(max_monsters_left, 1)));
    }

    bool operator==(const Egg&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::egg>) {
    return make_behaviour<Egg>();
}

} // namespace buckshot::sim
