#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/lifespan.hpp"
#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/flocking/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Circles a fixed point and leaves webs along its path.
struct Weaver {
    static constexpr float circle_radius = 120;
    /// The circle's centre is this far short of the nearest player at spawn time, to block their path.
    static constexpr float centre_offset = 190;
    static constexpr AttackCycle::Times times{.windup = to_ticks(400ms), .rest = to_ticks(700ms)};
    /// Limits the webs that must be sent to clients, however many weavers there are.
    static constexpr int max_webs = 40;

    Vec2 circle_centre;
    AttackCycle cycle;
    Lifespan life{to_ticks(35s)};

    void on_spawn(EntityRef self) {
        const Vec2 wanted = nearest_player_position(self).value_or(self.position()) -
                            direction_to_target(self) * centre_offset;
        circle_centre = tuning::world.expanded(-circle_radius - self.def().radius).clamp(wanted);
    }

    void think(EntityRef self) {
        const Vec2 offset = circle_centre - self.position();
        const Vec2 inward = offset == Vec2{} ? Vec2{1, 0} : normalized(offset);
        const float radius_error = (length(offset) - circle_radius) / (circle_radius / 4);
        steer_with_separation(self, normalized(perpendicular(inward) + inward * radius_error));
        if (cycle.advance(self, times, std::abs(radius_error) < 1) == AttackCycle::Transition::attack &&
            count_of_type(self.world, EntityType::web) < max_webs) {
            spawn(self.world, EntityType::web, self.position(), Entrance::instant, self.events);
        }
        life.tick(self);
    }

    bool operator==(const Weaver&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::weaver>) {
    return make_behaviour<Weaver>();
}

} // namespace buckshot::sim
