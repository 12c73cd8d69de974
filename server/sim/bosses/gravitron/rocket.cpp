#include "server/sim/bosses/boss.hpp"
#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {
namespace {

/// Flies in the direction in which the Gravitron launched it, slows to a stop and becomes a pulsar.
struct Rocket {
    static constexpr Ticks flight_time = to_ticks(3400ms);
    static constexpr Ticks braking_time = to_ticks(1200ms);
    static constexpr float border = 60;

    Ticks left = flight_time;

    void think(EntityRef self) {
        const Vec2 inward = tuning::world.expanded(-border).clamp(self.position()) - self.position();
        if (dot(inward, self.status().forward()) < 0) {
            self.status().face(inward);
        }
        const float thrust = std::min(static_cast<float>(--left) / braking_time, 1.0F);
        self.velocity() = self.status().forward() * (self.def().speed * thrust);
        self.status().pose = left < braking_time ? Pose::windup : Pose::idle;
        if (left <= 0) {
            self.despawn();
            add_boss_part(self, EntityType::pulsar, self.position());
        }
    }

    bool operator==(const Rocket&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::rocket>) {
    return make_behaviour<Rocket>();
}

} // namespace buckshot::sim
