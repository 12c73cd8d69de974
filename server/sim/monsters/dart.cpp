#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/flocking/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Glides into view, aims once, and then flies straight until it hits a player or despawns.
struct Dart {
    static constexpr float glide_speed = 170;
    static constexpr float aiming_distance = 330;
    static constexpr float shield_chance_per_wave = 0.04F;
    static constexpr float max_shield_chance = 0.6F;
    static constexpr Ticks aiming_time = to_ticks(800ms);
    /// Some darts lead a moving target, so that players must watch the telegraph and not just keep moving.
    static constexpr float leading_chance = 0.5F;

    Ticks aiming_left = aiming_time;
    Projectile flight{to_ticks(3s)};

    static void on_spawn(EntityRef self) {
        const float chance = shield_chance_per_wave * static_cast<float>(self.world.wave - 1);
        self.status().set(EntityFlag::front_shield,
                          self.world.random.chance(std::min(chance, max_shield_chance)));
        self.status().face(direction_to_target(self));
    }

    void think(EntityRef self) {
        EntityStatus& status = self.status();
        if (status.pose == Pose::attacking) {
            self.velocity() = status.forward() * self.def().speed; // A bell may have stopped it.
            flight.think(self);
        } else if (status.pose == Pose::idle) {
            glide(self);
        } else if (--aiming_left == 0) {
            status.pose = Pose::attacking;
            self.velocity() = status.forward() * self.def().speed;
        }
    }

    static void glide(EntityRef self) {
        if (is_within(self, nearest_player_position(self), aiming_distance)) {
            self.status().face(
                direction_to_target(self, self.world.random.chance(leading_chance) ? lead_ticks(self) : 0));
            self.status().pose = Pose::windup;
            self.velocity() = {};
        } else {
            self.status().face(direction_to_target(self));
            steer_with_separation(self, nearest_player_position(self)
                                            ? direction_to_target(self) * (glide_speed / walking_speed(self))
                                            : Vec2{});
        }
    }

    /// The ticks until the dart could hit a player who keeps running. Each pass refines the flight time.
    static Ticks lead_ticks(EntityRef self) {
        Ticks ticks = aiming_time;
        for (int guess = 0; guess < 4; ++guess) {
            const float dist = distance(*lead_target(self, ticks), self.position());
            ticks = aiming_time + static_cast<Ticks>(dist / (self.def().speed * tick_seconds));
        }
        return ticks;
    }

    static TouchResult on_touch(const Touch& touch) {
        return touch.pose == Pose::attacking ? Projectile{}.on_touch(touch) : TouchResult::remains;
    }

    bool operator==(const Dart&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::dart>) {
    return make_behaviour<Dart>();
}

} // namespace buckshot::sim
