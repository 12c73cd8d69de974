#include "server/sim/bosses/bullet_patterns.hpp"

#include "server/sim/entities/projectile.hpp"

namespace buckshot::sim {

Vec2 swung_toward(Vec2 way, Vec2 goal, float radians) {
    if (dot(way, goal) >= direction(radians).x) {
        return goal;
    }
    return normalized(swung(way, dot(perpendicular(way), goal) < 0 ? -radians : radians));
}

Vec2 way_to_intercept(Self shooter) {
    const Player* const player = shooter.quarry();
    if (player == nullptr) {
        return way_to_prey(shooter);
    }
    // The bolt matches their speed across its line, as far as it can and still close in.
    constexpr float widest_lead = 0.8F;
    const Vec2 way = way_to_prey(shooter);
    const float across =
        dot(player->stride, perpendicular(way)) / (traits(MonsterKind::bolt).speed * tick_seconds);
    const float lead = std::clamp(across, -widest_lead, widest_lead);
    return way * std::sqrt(1 - lead * lead) + perpendicular(way) * lead;
}

void fire_fan(Self shooter, Vec2 way, int count, float radians) {
    for (int i = 0; i < count; ++i) {
        shoot(shooter, MonsterKind::bolt, swung(way, radians * static_cast<float>(2 * i + 1 - count) / 2));
    }
}

void fire_ring(Self shooter, Vec2 way, int count) {
    for (int i = 0; i < count; ++i) {
        shoot(shooter, MonsterKind::bolt,
              swung(way, tau * static_cast<float>(i) / static_cast<float>(count)));
    }
}

} // namespace buckshot::sim
