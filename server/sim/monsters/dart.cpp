#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/systems/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Glides into view, aims once, and then flies straight until it breaks on a player or is gone.
struct Dart {
    static constexpr float glide_speed = 170;
    static constexpr float aiming_distance = 330;
    static constexpr float shield_chance_per_wave = 0.04F;
    static constexpr float highest_shield_chance = 0.6F;
    static constexpr Ticks aiming_time = to_ticks(800ms);
    /// Some aim ahead of a runner, so that the way out is to watch their lines and not just to keep moving.
    static constexpr float leading_chance = 0.5F;

    Ticks aiming_left = aiming_time;
    Projectile flight{to_ticks(3s)};

    static void on_spawn(EntityRef self) {
        const float chance = shield_chance_per_wave * static_cast<float>(self.world.wave - 1);
        self.status().set(EntityFlag::front_shield,
                          self.world.random.chance(std::min(chance, highest_shield_chance)));
        self.status().face(direction_to_target(self));
    }

    void think(EntityRef self) {
        EntityStatus& status = self.status();
        if (status.pose == Pose::attacking) {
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
                direction_to_target(self, self.world.random.chance(leading_chance) ? lead(self) : 0));
            self.status().pose = Pose::windup;
            self.velocity() = {};
        } else {
            self.status().face(direction_to_target(self));
            steer_with_separation(self, nearest_player_position(self)
                                            ? direction_to_target(self) * (glide_speed / walking_speed(self))
                                            : Vec2{});
        }
    }

    /// The ticks until it could strike one who runs on. Each guess at the flight improves the next.
    static Ticks lead(EntityRef self) {
        Ticks ticks = aiming_time;
        for (int guess = 0; guess < 4; ++guess) {
            const float dist = distance(*lead_target(self, ticks), self.position());
            ticks = aiming_time + static_cast<Ticks>(dist / (self.def().speed * tick_seconds));
        }
        return ticks;
    }

    static void on_touch(EntityRef self, Player& player) {
        if (self.status().pose == Pose::attacking) {
            Projectile::on_touch(self, player);
        }
    }

    bool operator==(const Dart&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::dart>) {
    return make_behaviour<Dart>();
}

} // namespace buckshot::sim
