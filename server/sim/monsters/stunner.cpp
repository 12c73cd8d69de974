#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/flocking/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Runs at a player and bursts. That does no damage, but switches off their upgrades for a while.
struct Stunner {
    /// A player who runs when the windup starts escapes the burst; one who stands still does not.
    static constexpr float fuse_distance = 100;
    static constexpr AttackCycle::Times times{.windup = to_ticks(600ms)};

    AttackCycle cycle;

    void think(EntityRef self) {
        const SteeringInput steering = steering_input(self);
        steer_with_separation(self, seek(steering, 0.3F * wobble(steering, to_ticks(900ms))));
        if (cycle.advance(self, times, is_within(self, steering.target, fuse_distance)) ==
            AttackCycle::Transition::attack) {
            burst(self);
        }
    }

    static void burst(EntityRef self) {
        const float radius = self.def().attack_radius;
        self.emit(EventKind::blast, static_cast<std::uint32_t>(radius));
        for (Player& player : self.world.players) {
            player.unseen_bursts.push_back({self.id(), self.world.tick, self.position(), radius});
        }
        self.despawn();
    }

    bool operator==(const Stunner&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::stunner>) {
    return make_behaviour<Stunner>();
}

} // namespace buckshot::sim
