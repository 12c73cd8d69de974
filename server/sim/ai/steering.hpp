#pragma once

#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {

/// Lets an entity with a `think` hook use the same steering functions as the flock.
inline SteeringInput steering_input(EntityRef self) {
    return {self.id(), self.world.tick, self.position(), self.def().radius, nearest_player_position(self)};
}

/// A sine wave from -1 to 1, with a different phase for each entity.
inline float wobble(const SteeringInput& steering, Ticks period) {
    const auto phase =
        (static_cast<std::uint32_t>(steering.tick) + steering.id * 611) % static_cast<std::uint32_t>(period);
    return sine(tau * static_cast<float>(phase) / static_cast<float>(period));
}

/// Steers toward the target, offset by about `swerve` radians, and stops once well within contact range. With
/// no target, walks slowly in a circle.
inline Vec2 seek(const SteeringInput& steering, float swerve) {
    if (!steering.target) {
        constexpr std::uint32_t lap = to_ticks(12s);
        const auto phase = (static_cast<std::uint32_t>(steering.tick) + steering.id * 131) % lap;
        return direction(tau * static_cast<float>(phase) / lap) * 0.35F;
    }
    constexpr float braking_distance = 10;
    const Vec2 offset = *steering.target - steering.position;
    const float dist = length(offset);
    const float throttle =
        std::clamp((dist - steering.radius - tuning::player_radius / 4) / braking_distance, 0.0F, 1.0F);
    const Vec2 ahead = offset * (throttle / std::max(dist, 1.0F));
    return ahead * (1 - swerve * swerve / 2) + perpendicular(ahead) * swerve;
}

/// Steers toward or away from the target until it is `wanted` units away. There must be a target.
inline Vec2 keep_distance(const SteeringInput& steering, float wanted) {
    constexpr float easing_distance = 40;
    const Vec2 offset = *steering.target - steering.position;
    return normalized(offset) * std::clamp((length(offset) - wanted) / easing_distance, -1.0F, 1.0F);
}

} // namespace buckshot::sim
