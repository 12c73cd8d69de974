#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/flocking/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Visible only as a light, which sways from side to side as it approaches and flares before it lunges.
struct Wisp {
    static constexpr float max_sway = 0.9F;
    static constexpr float lunge_distance = 100;
    static constexpr Ticks lead = to_ticks(600ms);

    Lunge lunge;

    void think(EntityRef self) {
        const SteeringInput steering = steering_input(self);
        if (!lunge.advance(self, lead_target(self, lead), lunge_distance)) {
            steer_with_separation(self, seek(steering, max_sway * wobble(steering, to_ticks(2600ms))));
        }
    }

    TouchResult on_touch(const Touch& touch) { return lunge.cycle.apply_melee_hit(touch); }

    bool operator==(const Wisp&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::wisp>) {
    return make_behaviour<Wisp>();
}

} // namespace buckshot::sim
