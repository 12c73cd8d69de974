#include "common/game/player/shot_pattern.hpp"
#include "server/sim/ai/targeting.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/bullet_patterns.hpp"
#include "server/sim/bosses/clockwork/rewind.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"

namespace buckshot::sim {
namespace {

/// Saves the world at intervals, but rewinds to the last save if it has lost too much HP since. Its own state
/// is rewound too, so any random choice that should differ after a rewind is made after the save.
struct Clockwork : Boss {
    static constexpr Ticks save_interval = to_ticks(7s);
    /// The fraction of its HP that it may lose between saves. A summoned one has less HP but the same limit.
    static constexpr float damage_limit_fraction = 0.11F;
    /// However strong the team's guns are, the limit allows this many shots from each player.
    static constexpr int min_shots_per_save = 3;
    /// Each rewind to the same save raises the limit by this fraction, so that one player who keeps shooting
    /// cannot stall the fight.
    static constexpr float limit_gained_per_rewind = 0.2F;
    /// Past the damage limit ("overwound") it is invulnerable, and its countdown runs this many times faster.
    static constexpr int overwound_time_scale = 4;

    static constexpr float range = 190;
    static constexpr Ticks beat = to_ticks(1400ms);
    static constexpr float step_speed_scale = 2.2F;

    static constexpr Ticks attack_rest = to_ticks(1s);
    static constexpr int chime_bolts = 12;
    static constexpr int pendulum_bolts = 5;
    static constexpr float pendulum_radians = 0.27F;
    static constexpr Ticks sweep_time = to_ticks(1500ms);
    static constexpr Ticks sweep_bolt_interval = to_ticks(150ms);
    static constexpr float sweep_radians_per_bolt = 0.3F;
    /// Spiders give players something else to shoot while the damage gauge is full.
    static constexpr int spiders_per_save = 3;
    static constexpr float spider_distance = 110;

    enum class Attack : std::uint8_t { chime, pendulum, sweep, count };

    int saved_hp = 0; ///< 0 before the first save.
    float damage_limit = 1;
    Ticks since_save = 0;
    Vec2 step_velocity;
    AttackCycle cycle;
    Attack attack = Attack::chime;
    Vec2 sweep_direction;

    void on_spawn(EntityRef self) { enter(self); }

    /// The damage taken since the save, as a fraction of the limit.
    [[nodiscard]] float gauge(EntityRef self) const {
        const float limit_scale =
            1 + limit_gained_per_rewind * static_cast<float>(rewinds_of_save(self.world));
        return static_cast<float>(saved_hp - self.hp()) / (damage_limit * limit_scale);
    }

    void save(EntityRef self) {
        int team_shot_damage = 0;
        for (const Player& player : self.world.players) {
            team_shot_damage += player.away ? 0 : shot_damage(self.world.stats_of(player));
        }
        const float normal_hp =
            static_cast<float>(self.status().max_hp) / (is_summoned(self) ? summoned_hp_scale : 1);
        const float scaled_shot_damage =
            static_cast<float>(team_shot_damage) * damage_taken_scale(self.world, self.type());
        damage_limit = std::max(normal_hp * damage_limit_fraction, min_shots_per_save * scaled_shot_damage);
        saved_hp = self.hp();
        since_save = 0;
        request_save(self.world);
    }

    void think(EntityRef self) {
        const bool overwound = gauge(self) > 1;
        self.status().set(EntityFlag::invulnerable, overwound);
        if (saved_hp == 0 || (since_save >= save_interval && !overwound)) {
            save(self);
        } else if (since_save >= save_interval) {
            request_rewind(self.world);
        } else if (overwound) {
            since_save += overwound_time_scale;
            self.status().pose = Pose::windup;
            boss_move(self, {});
        } else {
            move_on_beat(self);
            fight(self);
            ++since_save;
        }
    }

    void on_damage(EntityRef self, const DamageInfo& /*damage*/) const {
        self.status().set(EntityFlag::invulnerable, gauge(self) > 1);
    }

    /// On each beat it moves toward a random position near its target for half the beat, and then rests.
    void move_on_beat(EntityRef self) {
        const Ticks into_beat = since_save % beat;
        if (into_beat == 0) {
            const Vec2 side = rotated(-direction_to_target(self), self.world.random.range(-pi / 2, pi / 2));
            const Vec2 target = nearest_player_position(self).value_or(self.position()) + side * range;
            step_velocity = normalized(target - self.position()) * (self.def().speed * step_speed_scale);
        }
        boss_move(self, into_beat < beat / 2 ? step_velocity : Vec2{});
    }

    void fight(EntityRef self) {
        if (since_save == beat && !is_summoned(self)) {
            spawn_spiders(self);
        }
        AttackCycle::Times times = volley_timing(attack_rest);
        times.attack = attack == Attack::sweep ? sweep_time : times.attack;
        const AttackCycle::Transition transition = cycle.advance(self, times, true);
        if (transition == AttackCycle::Transition::windup) {
            attack = static_cast<Attack>(self.world.random.next_int(static_cast<int>(Attack::count)));
            sweep_direction = perpendicular(direction_to_target(self));
        } else if (attack == Attack::sweep) {
            sweep(self);
        } else if (transition == AttackCycle::Transition::attack && attack == Attack::chime) {
            fire_ring(self, direction_to_target(self), chime_bolts);
        } else if (transition == AttackCycle::Transition::attack) {
            fire_fan(self, direction_to_target(self), pendulum_bolts, pendulum_radians);
        }
    }

    /// Fires two opposite streams of bolts that rotate like a clock's hands.
    void sweep(EntityRef self) {
        if (self.status().pose == Pose::attacking && cycle.left % sweep_bolt_interval == 0) {
            sweep_direction = rotated(sweep_direction, sweep_radians_per_bolt);
            fire_ring(self, sweep_direction, 2);
        }
    }

    static void spawn_spiders(EntityRef self) {
        const auto wanted = static_cast<int>(spiders_per_save * self.world.player_count_scale());
        const int missing = std::min(wanted, 2 * wanted - count_of_type(self.world, EntityType::spider));
        for (int i = 0; i < missing; ++i) {
            const Vec2 side = rotated(-direction_to_target(self), self.world.random.range(-pi / 2, pi / 2));
            spawn(self.world, EntityType::spider, self.position() + side * spider_distance, Entrance::burrow,
                  self.events);
        }
    }

    [[nodiscard]] BossBar boss_bar(EntityRef self) const {
        BossBar bar = Boss::boss_bar(self);
        const float filled = gauge(self);
        bar.gauge = filled > 1 ? BossBar::full : std::min(bar_steps(filled), BossBar::full - 1);
        bar.countdown = bar_steps(1 - static_cast<float>(since_save) / save_interval);
        return bar;
    }

    bool operator==(const Clockwork&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::clockwork>) {
    return make_behaviour<Clockwork>();
}

} // namespace buckshot::sim
