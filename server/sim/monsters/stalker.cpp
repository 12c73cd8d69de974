#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/flocking/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Heads for where its target will be. At a distance it circles behind the target; close up it chases.
struct Stalker {
    /// Just out of a shotgun's range.
    static constexpr float prowling_distance = 330;
    static constexpr float chasing_distance = 200;
    static constexpr float lunge_distance = 150;
    static constexpr Ticks max_lead = to_ticks(1200ms);
    /// Its circle tightens over this time. Otherwise a player who kept facing it could hold it off for ever.
    static constexpr Ticks max_prowl_time = to_ticks(16s);

    Lunge lunge;
    Ticks prowl_ticks = 0;
    float side = 1; ///< The direction in which it circles: 1 or -1.

    void think(EntityRef self) {
        SteeringInput steering = steering_input(self);
        const Player* const target = nearest_player(self);
        const bool close = is_within(self, steering.target, chasing_distance);
        if (target != nullptr) {
            const float ticks_away =
                distance(*steering.target, steering.position) / (walking_speed(self) * tick_seconds);
            steering.target = lead_target(self, std::min(static_cast<Ticks>(ticks_away), max_lead));
        }
        if (!lunge.advance(self, steering.target, lunge_distance)) {
            steer_with_separation(self, target == nullptr || close
                                            ? seek(steering, 0)
                                            : prowl(steering, -self.world.predicted(*target).aim.unit()));
        }
    }

    /// Circles toward the target's `back`, and closes in as it gets there.
    Vec2 prowl(const SteeringInput& steering, Vec2 back) {
        const Vec2 offset = steering.position - *steering.target;
        const Vec2 outward = normalized(offset);
        // Keep the same side while directly in front of the target, where both directions are equally short.
        if (const float back_side = dot(perpendicular(outward), back); std::abs(back_side) > 0.3F) {
            side = back_side > 0 ? 1.0F : -1.0F;
        }
        if (length(offset) < 1.2F * prowling_distance) {
            prowl_ticks = std::min(prowl_ticks + 1, max_prowl_time);
        }
        const float wariness =
            std::min(2 * static_cast<float>(max_prowl_time - prowl_ticks) / max_prowl_time, 1.0F);
        const float exposure = std::min(2 * (1 - dot(outward, back)), 1.0F) * wariness;
        return normalized(keep_distance(steering, prowling_distance * exposure) +
                          perpendicular(outward) * (side * exposure));
    }

    TouchResult on_touch(const Touch& touch) { return lunge.cycle.apply_melee_hit(touch); }

    bool operator==(const Stalker&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::stalker>) {
    return make_behaviour<Stalker>();
}

} // namespace buckshot::sim
