#include "server/sim/core/behaviour.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

/// Flies as a shot. One that misses lands as a peel, with the variant 1, and whoever treads on that slips.
struct Banana {
    static constexpr Ticks flight_time = to_ticks(1700ms);
    static constexpr Ticks lying_time = to_ticks(6s);
    static constexpr Ticks rotting_time = to_ticks(1s);
    static constexpr float slip_damage = 1;

    Ticks age = 0;

    void act(Self self) {
        if (++age == flight_time) {
            self.velocity() = {};
            self.guise().variant = 1;
        } else if (age == flight_time + lying_time - rotting_time) {
            self.guise().pose = Pose::fading;
        } else if (age == flight_time + lying_time) {
            self.vanish();
        }
    }

    void touch(Self self, Player& player) const {
        if (age < flight_time) {
            Shot::touch(self, player);
        } else if (length(player.stride) > player_step / 2) {
            Gear& gear = self.world.body(player).gear;
            gear.shove = Angle::toward(player.stride);
            gear.shove_left = rules::shove_time;
            hurt(self.world, player, slip_damage, -player.stride, self.events);
            self.vanish();
        }
    }

    bool operator==(const Banana&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::banana>) {
    return minded<Banana>();
}

} // namespace buckshot::sim
