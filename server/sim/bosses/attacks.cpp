#include "server/sim/bosses/attacks.hpp"

#include "server/sim/things/shot.hpp"

namespace buckshot::sim {

Vec2 swung_toward(Vec2 way, Vec2 goal, float radians) {
    if (dot(way, goal) >= direction(radians).x) {
        return goal;
    }
    return normalized(swung(way, dot(perpendicular(way), goal) < 0 ? -radians : radians));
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
