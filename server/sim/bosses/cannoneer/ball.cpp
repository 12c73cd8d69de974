#include "server/sim/bosses/cannoneer/ball.hpp"

#include "server/sim/bosses/bullet_patterns.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/entities/projectile.hpp"
#include "server/sim/systems/forces.hpp"

namespace buckshot::sim {
namespace {

/// One end of a chain shot. It circles the chain's middle, which flies straight.
struct Ball {
    static constexpr float chain_length = 116;
    static constexpr float chain_damage_per_second = 32;
    static constexpr float spin_radians_per_second = 2.2F;
    static constexpr float extension_speed = 85;

    Projectile projectile;
    Vec2 centre_velocity;
    Vec2 side; ///< The direction from the chain's middle to this ball.
    float arm_length = 0;

    void think(EntityRef self) {
        const Vec2 before = side * arm_length;
        side = rotated(side, spin_radians_per_second * tick_seconds);
        arm_length = std::min(arm_length + extension_speed * tick_seconds, chain_length / 2);
        self.velocity() = centre_velocity + (side * arm_length - before) / tick_seconds;
        projectile.think(self);
    }

    [[nodiscard]] TouchResult on_touch(const Touch& touch) const { return projectile.on_touch(touch); }

    bool operator==(const Ball&) const = default;
};

} // namespace

void fire_chain_shot(EntityRef shooter, Vec2 dir) {
    const auto fire_ball = [&](Vec2 side) {
        const EntityRef ball = shoot(shooter, EntityType::ball, dir);
        ball.state<Ball>().centre_velocity = ball.velocity();
        ball.state<Ball>().side = side;
        return ball;
    };
    const EntityRef first = fire_ball(dir);
    add_chain(fire_ball(-dir), first, Ball::chain_length, Ball::chain_damage_per_second);
}

Behaviour behaviour(EntityTag<EntityType::ball>) {
    return make_behaviour<Ball>();
}

} // namespace buckshot::sim
