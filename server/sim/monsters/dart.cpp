#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/entities/projectile.hpp"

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
    Shot flight{to_ticks(3s)};

    static void born(Self self) {
        const float chance = shield_chance_per_wave * static_cast<float>(self.world.wave - 1);
        self.guise().set(Mark::front_shield,
                         self.world.random.chance(std::min(chance, highest_shield_chance)));
        self.guise().face(way_to_prey(self));
    }

    void act(Self self) {
        Guise& guise = self.guise();
        if (guise.pose == Pose::attacking) {
            flight.act(self);
        } else if (guise.pose == Pose::idle) {
            glide(self);
        } else if (--aiming_left == 0) {
            guise.pose = Pose::attacking;
            self.velocity() = guise.ahead() * self.traits().speed;
        }
    }

    static void glide(Self self) {
        if (is_within(self, self.prey(), aiming_distance)) {
            self.guise().face(way_to_prey(self, self.world.random.chance(leading_chance) ? lead(self) : 0));
            self.guise().pose = Pose::warning;
            self.velocity() = {};
        } else {
            self.guise().face(way_to_prey(self));
            self.walk(self.prey() ? way_to_prey(self) * (glide_speed / self.speed()) : Vec2{});
        }
    }

    /// The ticks until it could strike one who runs on. Each guess at the flight improves the next.
    static Ticks lead(Self self) {
        Ticks ticks = aiming_time;
        for (int guess = 0; guess < 4; ++guess) {
            const float gap = distance(*foreseen_prey(self, ticks), self.position());
            ticks = aiming_time + static_cast<Ticks>(gap / (self.traits().speed * tick_seconds));
        }
        return ticks;
    }

    static void touch(Self self, Player& player) {
        if (self.guise().pose == Pose::attacking) {
            Shot::touch(self, player);
        }
    }

    bool operator==(const Dart&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::dart>) {
    return minded<Dart>();
}

} // namespace buckshot::sim
