#include "server/sim/bosses/bullet_patterns.hpp"

#include "server/sim/ai/targeting.hpp"
#include "server/sim/entities/projectile.hpp"

namespace buckshot::sim {

Vec2 intercept_direction(EntityRef shooter) {
    const Player* const player = nearest_player(shooter);
    if (player == nullptr) {
        return direction_to_target(shooter);
    }
    // Match the player's sideways speed, up to a limit that still lets the bolt close in.
    constexpr float max_lead = 0.8F;
    const Vec2 dir = direction_to_target(shooter);
    const float across =
        dot(player->recent_velocity, perpendicular(dir)) / (def(EntityType::bolt).speed * tick_seconds);
    const float lead = std::clamp(across, -max_lead, max_lead);
    return dir * std::sqrt(1 - lead * lead) + perpendicular(dir) * lead;
}

void fire_fan(EntityRef shooter, Vec2 dir, int count, float radians) {
    for (int i = 0; i < count; ++i) {
        shoot(shooter, EntityType::bolt, rotated(dir, radians * static_cast<float>(2 * i + 1 - count) / 2));
    }
}

void fire_ring(EntityRef shooter, Vec2 dir, int count) {
    for (int i = 0; i < count; ++i) {
        shoot(shooter, EntityType::bolt,
              rotated(dir, tau * static_cast<float>(i) / static_cast<float>(count)));
    }
}

} // namespace buckshot::sim
