#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/bullet_patterns.hpp"
#include "server/sim/bosses/clockwork/rewind.hpp"
#include "server/sim/core/spawning.hpp"

namespace buckshot::sim {
namespace {

/// Saves the world at intervals, but reloads it if it has lost too much HP since. Its state is rewound
/// with the rest, so whatever must differ after a reload is drawn after the save.
struct Clockwork : Boss {
    static constexpr Ticks save_interval = to_ticks(7s);
    /// The share of its HP that it may lose between saves. A summoned one has less HP, but the same limit.
    static constexpr float damage_limit_share = 0.11F;
    /// However strong the team's guns, the limit has room for this many shots from each.
    static constexpr int least_shots_per_save = 3;
    /// Each reload of one save adds this share to the limit, so that a greedy teammate cannot stall it.
    static constexpr float limit_gained_per_reload = 0.2F;
    /// Past the limit it is guarded, and its clock races to the reload.
    static constexpr int overwound_pace = 4;

    static constexpr float range = 190;
    static constexpr Ticks beat = to_ticks(1400ms);
    static constexpr float stride_pace = 2.2F;

    static constexpr Ticks attack_rest = to_ticks(800ms);
    static constexpr int chime_bolts = 12;
    static constexpr int pendulum_bolts = 5;
    static constexpr float pendulum_radians = 0.27F;
    static constexpr Ticks sweep_time = to_ticks(1500ms);
    static constexpr Ticks sweep_bolt_interval = to_ticks(150ms);
    static constexpr float sweep_radians_per_bolt = 0.3F;
    /// Something else to shoot at while the gauge is full.
    static constexpr int spiders_per_save = 3;
    static constexpr float spider_distance = 110;

    enum class Attack : std::uint8_t { chime, pendulum, sweep, count };

    int saved_hp = 0; ///< 0 before the first save.
    float limit = 1;
    Ticks since_save = 0;
    Vec2 stride;
    AttackCycle cycle;
    Attack attack = Attack::chime;
    Vec2 hand;

    void born(Self self) { enter(self); }

    [[nodiscard]] float gauge(Self self) const {
        const float easing = 1 + limit_gained_per_reload * static_cast<float>(reloads_of_save(self.world));
        return static_cast<float>(saved_hp - self.hp()) / (limit * easing);
    }

    void save(Self self) {
        int salvo = 0;
        for (const Player& player : self.world.players) {
            const Loadout gun = self.world.loadout_of(player);
            salvo += player.away ? 0 : gun.barrels * (gun.pellets + gun.slugs * (slug_damage - 1));
        }
        const float usual_hp = static_cast<float>(full_hp) / (is_summoned(self) ? summoned_hp_share : 1);
        const float salvo_taken = static_cast<float>(salvo) * share_of_damage(self.world, self.kind());
        limit = std::max(usual_hp * damage_limit_share, least_shots_per_save * salvo_taken);
        saved_hp = self.hp();
        since_save = 0;
        ask_for_save(self.world);
    }

    void act(Self self) {
        const bool overwound = gauge(self) > 1;
        self.guise().set(Mark::guarded, overwound);
        if (saved_hp == 0 || (since_save >= save_interval && !overwound)) {
            save(self);
        } else if (since_save >= save_interval) {
            ask_for_reload(self.world);
        } else if (overwound) {
            since_save += overwound_pace;
            self.guise().pose = Pose::warning;
            cruise(self, {});
        } else {
            tick_tock(self);
            fight(self);
            ++since_save;
        }
    }

    void struck(Self self, const Blow& /*blow*/) const { self.guise().set(Mark::guarded, gauge(self) > 1); }

    /// On each beat it strides toward a random place near its prey, and then rests.
    void tick_tock(Self self) {
        const Ticks into_beat = since_save % beat;
        if (into_beat == 0) {
            const Vec2 side = swung(-way_to_prey(self), self.world.random.between(-pi / 2, pi / 2));
            const Vec2 goal = self.prey().value_or(self.position()) + side * range;
            stride = normalized(goal - self.position()) * (self.traits().speed * stride_pace);
        }
        cruise(self, into_beat < beat / 2 ? stride : Vec2{});
    }

    void fight(Self self) {
        if (since_save == beat && !is_summoned(self)) {
            wind_up_spiders(self);
        }
        AttackCycle::Times times = volley_after(attack_rest);
        times.attack = attack == Attack::sweep ? sweep_time : times.attack;
        const AttackCycle::Beat begun = cycle.advance(self, times, true);
        if (begun == AttackCycle::Beat::warning) {
            attack = static_cast<Attack>(self.world.random.below(static_cast<int>(Attack::count)));
            hand = perpendicular(way_to_prey(self));
        } else if (attack == Attack::sweep) {
            sweep(self);
        } else if (begun == AttackCycle::Beat::attack && attack == Attack::chime) {
            fire_ring(self, way_to_prey(self), chime_bolts);
        } else if (begun == AttackCycle::Beat::attack) {
            fire_fan(self, way_to_prey(self), pendulum_bolts, pendulum_radians);
        }
    }

    /// Two streams of bolts go round like a clock's hands.
    void sweep(Self self) {
        if (self.guise().pose == Pose::attacking && cycle.left % sweep_bolt_interval == 0) {
            hand = swung(hand, sweep_radians_per_bolt);
            fire_ring(self, hand, 2);
        }
    }

    static void wind_up_spiders(Self self) {
        const auto wanted = static_cast<int>(spiders_per_save * self.world.crew());
        const int missing = std::min(wanted, 2 * wanted - count_of_kind(self.world, MonsterKind::spider));
        for (int i = 0; i < missing; ++i) {
            const Vec2 side = swung(-way_to_prey(self), self.world.random.between(-pi / 2, pi / 2));
            spawn_monster(self.world, MonsterKind::spider, self.position() + side * spider_distance,
                          self.events);
        }
    }

    [[nodiscard]] BossBar bar(Self self) const {
        BossBar bar = Boss::bar(self);
        const float filled = gauge(self);
        bar.gauge = filled > 1 ? BossBar::full : std::min(bar_steps(filled), BossBar::full - 1);
        bar.countdown = bar_steps(1 - static_cast<float>(since_save) / save_interval);
        return bar;
    }

    bool operator==(const Clockwork&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::clockwork>) {
    return minded<Clockwork>();
}

} // namespace buckshot::sim
