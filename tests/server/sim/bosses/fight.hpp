#pragma once

#include "server/sim/bosses/boss.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {

/// An empty forest with one boss, who has made its entrance. The players cannot be hurt.
class Fight : public Arena {
public:
    explicit Fight(MonsterKind kind, std::size_t players = 1, Seed seed = 1)
        : Arena({.match = {.practice = true}, .players = players, .seed = seed}), kind_(kind) {
        release_monster(world, kind, position() + Vec2{300, 0}, events);
        wait_until([this] { return boss().emerged(); });
    }

    Self boss() { return first(kind_); }
    [[nodiscard]] const BossBar& bar() const { return world.situation.bosses.at(0); }
    float gap() { return length(offset_of(kind_)); }

    /// Returns whether the first player's blow took any HP.
    bool hit(Self target, int damage = 1) {
        const int before = target.hp();
        wound(target, {damage, player().id});
        return target.hp() < before;
    }
    bool kill(Self target) { return hit(target, target.hp()); }
    /// Calls `each_tick` after every tick.
    template <typename EachTick>
    void watch(Duration time, EachTick each_tick) {
        for (Ticks left = to_ticks(time); left > 0; --left) {
            tick();
            each_tick();
        }
    }
    [[nodiscard]] int told(EventKind kind, MonsterKind species) const {
        return static_cast<int>(std::ranges::count_if(
            events, [=](const Event& event) { return event.kind == kind && event.species == species; }));
    }
    [[nodiscard]] int made(MonsterKind species) const { return told(EventKind::spawn, species); }

private:
    MonsterKind kind_;
};

} // namespace buckshot::sim
