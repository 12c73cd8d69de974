#include "server/sim/bosses/boss.hpp"

namespace buckshot::sim {
namespace {

/// Flies the way that the Gravitron launched it, slows to a stop and becomes a pulsar.
struct Rocket {
    static constexpr Ticks flight_time = to_ticks(3400ms);
    static constexpr Ticks braking_time = to_ticks(1200ms);
    static constexpr float border = 60;

    Ticks left = flight_time;

    void act(Self self) {
        const Vec2 inward = rules::world.grown(-border).clamp(self.position()) - self.position();
        if (dot(inward, self.guise().ahead()) < 0) {
            self.guise().face(inward);
        }
        const float thrust = std::min(static_cast<float>(--left) / braking_time, 1.0F);
        self.velocity() = self.guise().ahead() * (self.traits().speed * thrust);
        self.guise().pose = left < braking_time ? Pose::warning : Pose::idle;
        // Fading tells clients that it was not shot down. They must see it in at least one snapshot.
        if (left < to_ticks(250ms)) {
            self.guise().pose = Pose::fading;
        }
        if (left <= 0) {
            self.vanish();
            add_part(self, MonsterKind::pulsar, self.position());
        }
    }

    bool operator==(const Rocket&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::rocket>) {
    return minded<Rocket>();
}

} // namespace buckshot::sim
