#include "common/game/modes/campaign_defs.hpp"
#include "server/sim/ai/targeting.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/queen/guard.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/entities/gravity_device.hpp"
#include "server/sim/entities/projectile.hpp"

namespace buckshot::sim {
namespace {

/// Summons the earlier bosses as she loses HP, and keeps a ring of guards.
struct Queen : Boss {
    /// The telegraph of a summon. Every boss that becomes due during it appears at its end.
    static constexpr Ticks summon_time = to_ticks(2500ms);
    static constexpr float summoning_distance = 300;
    static constexpr float range = 250;

    static constexpr Ticks guard_spawn_interval = to_ticks(2200ms);
    static constexpr int guards_per_spawn = 2;
    static constexpr int guards_to_charge = 8;
    static constexpr int max_guards_to_charge = 16;
    /// A full ring of guards waits this long before it charges, so that players see it.
    static constexpr Ticks charge_delay = to_ticks(1500ms);
    static constexpr float min_ring_radius = 88;
    static constexpr float max_ring_radius = 175;
    static constexpr float near_distance = 200;
    static constexpr float far_distance = 380;
    static constexpr float ring_radians_per_second = 0.5F;

    static constexpr Ticks attack_rest = to_ticks(1400ms);
    /// Replaces `attack_rest` while a summoned boss is alive.
    static constexpr Ticks supported_attack_rest = to_ticks(3500ms);
    static constexpr int fan_bolts = 5;
    static constexpr float fan_radians = 0.24F;
    static constexpr int heart_bolts = 22;

    AttackCycle cycle{attack_rest};
    int summons = 0; ///< Bosses summoned so far.
    bool heart_next = true;
    Ticks summon_ticks = 0;
    Ticks next_guard_spawn = 0;
    Ticks charge_wait = 0;
    Vec2 first_post{0, 1};

    static void on_spawn(EntityRef self) { enter(self); }

    [[nodiscard]] int variant() const { return summons; }

    /// A rewind does not undo her summoned bosses, so it must not undo their count.
    void after_rewind(const Queen& present) { summons = present.summons; }

    void think(EntityRef self) {
        self.status().set(EntityFlag::invulnerable, false);
        if (bosses_due(self) > summons) {
            tick_summon(self);
        } else {
            summon_ticks = 0;
            boss_move(self, orbit(self, range, heart_next ? 0.8F : -0.8F));
            fight(self);
        }
        update_guards(self);
    }

    [[nodiscard]] static int bosses_due(EntityRef self) {
        const float health = static_cast<float>(self.hp()) / static_cast<float>(self.status().max_hp);
        return static_cast<int>(
            std::ranges::count_if(queen_summon_thresholds, [&](float at) { return health <= at; }));
    }

    void tick_summon(EntityRef self) {
        boss_move(self, {});
        self.status().pose = Pose::windup;
        if (++summon_ticks < summon_time) {
            return;
        }
        summon_ticks = 0;
        self.status().pose = Pose::attacking;
        cycle.left = AttackCycle::Times{}.attack;
        // The new bosses and the Queen are evenly spaced in direction around her target.
        const int due = bosses_due(self);
        const float turn = tau / static_cast<float>(due - summons + 1);
        const Vec2 target = nearest_player_position(self).value_or(self.position());
        for (Vec2 side = -direction_to_target(self); summons < due;) {
            side = rotated(side, turn);
            const EntityType type = act_bosses.at(static_cast<std::size_t>(summons++));
            const Aabb bounds = tuning::world.expanded(-summoning_distance / 2);
            spawn(self.world, type, bounds.clamp(target + side * summoning_distance), Entrance::instant,
                  self.events);
        }
    }

    void fight(EntityRef self) {
        const Ticks rest =
            count_of_class(self.world, EntityClass::boss) > 1 ? supported_attack_rest : attack_rest;
        if (cycle.advance(self, volley_timing(rest), true) != AttackCycle::Transition::attack) {
            return;
        }
        if (heart_next) {
            fire_heart(self);
        } else {
            fire_fan(self, intercept_direction(self), fan_bolts, fan_radians);
        }
        heart_next = !heart_next;
    }

    /// The bolts' velocities trace a heart shape, which grows as they fly.
    static void fire_heart(EntityRef self) {
        constexpr float curve_size = 16;
        for (int i = 0; i < heart_bolts; ++i) {
            const float t = tau * static_cast<float>(i) / heart_bolts;
            const auto harmonic = [t](float times) { return direction(times * t).x; };
            const float across = sine(t);
            const Vec2 point{curve_size * across * across * across,
                             5 * harmonic(2) + 2 * harmonic(3) + harmonic(4) - 13 * harmonic(1)};
            shoot(self, EntityType::bolt, point).velocity() *= length(point) / curve_size;
        }
    }

    void update_guards(EntityRef self) {
        std::vector<CardGuard*> ring;
        for_each_entity(self.world, self.events, [&](EntityRef each) {
            if (each.type() == EntityType::guard && !each.state<CardGuard>().ticks_since_charge_order) {
                ring.push_back(&each.state<CardGuard>());
            }
        });
        const float dist = distance(nearest_player_position(self).value_or(self.position()), self.position());
        const float fraction =
            std::clamp((dist - near_distance) / (far_distance - near_distance), 0.0F, 1.0F);
        const float radius = std::lerp(min_ring_radius, max_ring_radius, fraction);
        first_post = normalized(rotated(first_post, ring_radians_per_second * tick_seconds));
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const float turn = tau * static_cast<float>(i) / static_cast<float>(ring.size());
            ring[i]->post = next_position(self) + rotated(first_post, turn) * radius;
        }

        if (charge_wait > 0 || std::ssize(ring) >= full_ring_size(self)) {
            prepare_charge(ring);
        } else {
            spawn_guards(self, static_cast<int>(ring.size()), radius);
        }
    }

    static int full_ring_size(EntityRef self) {
        return std::min(guards_to_charge + static_cast<int>(self.world.player_count_scale() - 1),
                        max_guards_to_charge);
    }

    void prepare_charge(std::span<CardGuard* const> ring) {
        if (++charge_wait >= charge_delay) {
            charge_wait = 0;
            for (CardGuard* const guard : ring) {
                guard->ticks_since_charge_order = 0;
            }
        }
    }

    /// Spawns guards at intervals. When a summon starts she fills the ring at once, so that even a team that
    /// kills guards quickly faces a charge.
    void spawn_guards(EntityRef self, int guard_count, float radius) {
        const bool fills_ring = summon_ticks == 1;
        if (--next_guard_spawn > 0 && !fills_ring) {
            return;
        }
        next_guard_spawn =
            static_cast<Ticks>(guard_spawn_interval / std::sqrt(self.world.player_count_scale()));
        const int total = fills_ring ? full_ring_size(self) : guard_count + guards_per_spawn;
        for (int post = guard_count; post < total; ++post) {
            const Vec2 side = rotated(first_post, tau * static_cast<float>(post) / static_cast<float>(total));
            spawn(self.world, EntityType::guard, self.position() + side * radius, Entrance::burrow,
                  self.events);
        }
        charge_wait = fills_ring ? 1 : 0;
    }

    /// Every hostile entity despawns with her: guards, summoned bosses and projectiles.
    static void on_death(EntityRef self) {
        remove_gravity_device(self);
        for_each_entity(self.world, self.events, [](EntityRef each) {
            if (each.def().hostile) {
                each.despawn();
            }
        });
    }

    bool operator==(const Queen&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::queen>) {
    return make_behaviour<Queen>();
}

} // namespace buckshot::sim
