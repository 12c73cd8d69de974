#include "server/sim/ai/targeting.hpp"
#include "server/sim/bosses/boss.hpp"
#include "server/sim/bosses/cannoneer/ball.hpp"
#include "server/sim/bosses/cannoneer/cannon.hpp"
#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {
namespace {

/// Rotates inside a ring of cannons, and is invulnerable while any is left. After that it alternates between
/// a broadside and a ram that ends in a ring of bolts.
struct Cannoneer : Boss {
    static constexpr std::size_t cannon_count = 6;
    static constexpr float ring_radius = 108;
    static constexpr float range = 245;
    static constexpr float turn_radians_per_second = 0.4F;
    static constexpr float turn_gained_per_lost_cannon = 0.07F;
    static constexpr Ticks first_shot_stagger = to_ticks(650ms);

    static constexpr Ticks attack_rest = to_ticks(1400ms);
    static constexpr Ticks attack_windup = to_ticks(1s);
    /// The aim is locked for this last part of the telegraph, so that a player can step out of the line.
    static constexpr Ticks aim_lock_time = to_ticks(400ms);
    static constexpr float broadside_radians = 0.8F;
    static constexpr Ticks recoil_time = to_ticks(250ms);
    static constexpr float run_up_speed = 80;
    static constexpr float ram_speed = 440;
    static constexpr Ticks ram_time = to_ticks(850ms);
    static constexpr int ram_bolts = 12;

    std::array<EntityId, cannon_count> cannons{};
    int full_hp = 0; ///< The starting HP of the body plus all its cannons.
    Vec2 forward{0, 1};
    AttackCycle cycle{attack_rest};
    bool rams_next = false;

    void on_spawn(EntityRef self) {
        enter(self);
        full_hp = self.hp();
        self.status().face(forward);
        for (std::size_t i = 0; i < cannon_count; ++i) {
            const EntityRef cannon =
                add_boss_part(self, EntityType::cannon, self.position() + mount_direction(i) * ring_radius);
            cannon.status().face(mount_direction(i));
            cannon.state<Cannon>().cycle.left = first_shot_stagger * static_cast<Ticks>(i);
            cannons[i] = cannon.id();
            full_hp += cannon.hp();
        }
    }

    [[nodiscard]] Vec2 mount_direction(std::size_t cannon) const {
        return rotated(forward, tau * static_cast<float>(cannon) / cannon_count);
    }

    void think(EntityRef self) {
        const auto lost = std::ranges::count_if(cannons, [&](EntityId id) { return !self.other(id); });
        const bool armed = lost < std::ssize(cannons);
        self.status().set(EntityFlag::invulnerable, armed);
        if (armed) {
            carry_cannons(self, static_cast<int>(lost));
        } else if (rams_next) {
            ram(self);
        } else {
            fire_broadside(self);
        }
        self.status().face(forward);
    }

    /// Each lost cannon reverses the rotation and speeds it up.
    void carry_cannons(EntityRef self, int lost) {
        const float turn_sign = lost % 2 == 0 ? 1 : -1;
        const float turn = turn_radians_per_second + turn_gained_per_lost_cannon * static_cast<float>(lost);
        forward = normalized(rotated(forward, turn_sign * turn * tick_seconds));
        boss_move(self, orbit(self, range, turn_sign / 2));
        for (std::size_t i = 0; i < cannon_count; ++i) {
            if (const auto cannon = self.other(cannons[i])) {
                cannon->state<Cannon>().outward = mount_direction(i);
                cannon->velocity() =
                    (next_position(self) + mount_direction(i) * ring_radius - cannon->position()) /
                    tick_seconds;
            }
        }
    }

    /// Returns whether the attack is over.
    bool aim_and_attack(EntityRef self, Ticks attack_time) {
        constexpr float aiming_radians_per_tick = 0.07F;
        const Pose pose = self.status().pose;
        if (pose == Pose::idle || (pose == Pose::windup && cycle.left > aim_lock_time)) {
            forward = rotate_toward(forward, direction_to_target(self), aiming_radians_per_tick);
        }
        cycle.advance(self, {attack_windup, attack_time, attack_rest}, true);
        return pose == Pose::attacking && self.status().pose == Pose::idle;
    }

    void fire_broadside(EntityRef self) {
        boss_move(self, orbit(self, range, 1));
        rams_next = aim_and_attack(self, recoil_time);
        if (self.status().pose == Pose::attacking && cycle.left == recoil_time) {
            for (const float radians : {-broadside_radians, 0.0F, broadside_radians}) {
                fire_chain_shot(self, rotated(forward, radians));
            }
        }
    }

    void ram(EntityRef self) {
        if (aim_and_attack(self, ram_time)) {
            rams_next = false;
            self.velocity() = {};
            fire_ring(self, forward, ram_bolts);
        } else if (self.status().pose == Pose::attacking) {
            self.velocity() = forward * ram_speed;
        } else {
            // Back off during the windup, so that a ram's telegraph differs from a broadside's.
            boss_move(self,
                      self.status().pose == Pose::windup ? -forward * run_up_speed : orbit(self, range, -1));
        }
    }

    /// The cannons count toward its health, so that the bar moves from the first hit.
    [[nodiscard]] BossBar boss_bar(EntityRef self) const {
        int hp = self.hp();
        for (const EntityId id : cannons) {
            const auto cannon = self.other(id);
            hp += cannon ? cannon->hp() : 0;
        }
        return bar_at(self, static_cast<float>(hp) / static_cast<float>(full_hp));
    }

    bool operator==(const Cannoneer&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::cannoneer>) {
    return make_behaviour<Cannoneer>();
}

} // namespace buckshot::sim
