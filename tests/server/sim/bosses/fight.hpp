#pragma once

#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {

/// An empty world with one boss, which has finished its entrance. The players cannot be hurt.
class Fight : public Arena {
public:
    explicit Fight(EntityType type, std::size_t players = 1, Seed seed = 1)
        : Arena({.match = {.practice = true}, .players = players, .seed = seed}), boss_type_(type) {
        spawn(world, type, position() + Vec2{300, 0}, Entrance::instant, events);
        wait_until([this] { return boss().is_active(); });
    }

    EntityRef boss() { return first(boss_type_); }
    [[nodiscard]] const BossBar& boss_bar() const { return world.match_state.bosses.at(0); }
    float distance_to_boss() { return length(offset_of(boss_type_)); }

    /// Damages `target` on behalf of the first player, and returns whether it lost any HP.
    bool hit(EntityRef target, int damage = 1) {
        const int before = target.hp();
        damage_entity(target, {damage, player().id});
        return target.hp() < before;
    }
    bool kill(EntityRef target) { return hit(target, target.hp()); }
    /// Runs for `time`, calling `after_tick` after every tick.
    template <typename Callback>
    void run_for(Duration time, Callback after_tick) {
        for (Ticks left = to_ticks(time); left > 0; --left) {
            tick();
            after_tick();
        }
    }
    [[nodiscard]] int event_count(EventKind kind, EntityType entity_type) const {
        return static_cast<int>(std::ranges::count_if(events, [=](const Event& event) {
            return event.kind == kind && event.entity_type == entity_type;
        }));
    }
    [[nodiscard]] int spawn_count(EntityType entity_type) const {
        return event_count(EventKind::spawn, entity_type);
    }

private:
    EntityType boss_type_;
};

} // namespace buckshot::sim
