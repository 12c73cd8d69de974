#include "common/game/player/slip.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/systems/player_damage.hpp"

namespace buckshot::sim {
namespace {

/// A projectile that lands as a peel if it misses. A player who runs over the peel slips.
struct Banana {
    static constexpr Ticks flight_time = to_ticks(1700ms);
    static constexpr Ticks peel_time = to_ticks(6s);
    static constexpr Ticks fading_time = to_ticks(1s);
    static constexpr float slip_damage = 1;

    Ticks age = 0;

    [[nodiscard]] int variant() const { return age < flight_time ? 0 : peel_variant; }

    void think(EntityRef self) {
        if (++age == flight_time) {
            self.velocity() = {};
        } else if (age == flight_time + peel_time - fading_time) {
            self.status().pose = Pose::fading;
        } else if (age == flight_time + peel_time) {
            self.despawn();
        }
    }

    static TouchResult on_touch(const Touch& touch) {
        if (const bool in_flight = touch.velocity != Vec2{}; in_flight) {
            return Projectile{}.on_touch(touch);
        }
        Player& player = touch.player;
        const std::optional<Angle> slip = slip_direction(player.recent_velocity);
        if (!slip) {
            return TouchResult::remains;
        }
        begin_slip(touch.world.predicted(player).status, *slip);
        damage_player(touch.world, player, slip_damage, -player.recent_velocity, attack_by(touch.type),
                      touch.events);
        return TouchResult::used_up;
    }

    bool operator==(const Banana&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::banana>) {
    return make_behaviour<Banana>();
}

} // namespace buckshot::sim
