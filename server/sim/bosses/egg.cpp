#include "server/sim/bosses/boss.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/entity_damage.hpp"

namespace buckshot::sim {
namespace {

/// Waits until the other monsters are dead, and hatches the act's boss.
struct Egg {
    static constexpr Ticks least_wait = to_ticks(1500ms);
    static constexpr Ticks hatching_time = to_ticks(1800ms);
    /// A monster straggles if it is this far from every player, or is still alive after this long.
    static constexpr float straggling_distance = 380;
    static constexpr Ticks straggling_time = to_ticks(10s);
    /// Whatever has not been finished by now drops dead, so that nothing can hold the fight up.
    static constexpr Ticks patience = to_ticks(40s);

    Ticks age = 0;
    Ticks hatching = 0;
    int awaited = 0;
    int most_awaited = 0;

    static void born(Self self) { self.guise().variant = static_cast<std::uint8_t>(act_of(self.world.wave)); }

    void act(Self self) {
        if (self.world.outcome != Outcome::running) {
            return;
        }
        if (age++ == 0) {
            self.tell(EventKind::egg);
        }
        call_stragglers(self);
        if (hatching == 0 && (awaited > 0 || age < least_wait)) {
            return;
        }
        self.guise().pose = Pose::warning;
        if (++hatching >= hatching_time) {
            self.vanish();
            self.world.situation.stage = Stage::boss;
            release_monster(self.world, act_bosses.at(self.guise().variant), self.position(), self.events);
        }
    }

    void call_stragglers(Self self) {
        awaited = 0;
        for_each_monster(self.world, self.events, [this](Self monster) {
            if (monster.traits().role != Role::monster || !monster.traits().hostile) {
                return;
            }
            ++awaited;
            if (age >= patience) {
                slay(monster, {});
            } else if (age >= straggling_time ||
                       clearance(monster.world, monster.position()) > straggling_distance) {
                monster.guise().set(Mark::straggler);
            }
        });
        most_awaited = std::max(most_awaited, awaited);
    }

    /// Its health is the share of the monsters that still live.
    [[nodiscard]] BossBar bar(Self self) const {
        return bar_at(
            self, age == 0 ? 1 : static_cast<float>(awaited) / static_cast<float>(std::max(most_awaited, 1)));
    }

    bool operator==(const Egg&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::egg>) {
    return minded<Egg>();
}

} // namespace buckshot::sim
