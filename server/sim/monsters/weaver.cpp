#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/lifespan.hpp"
#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/systems/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Circles a spot and leaves web along its way.
struct Weaver {
    static constexpr float circle_radius = 120;
    /// Its spot lies this far short of where a player stood as it came up, so that its web is in the way.
    static constexpr float spot_offset = 190;
    static constexpr AttackCycle::Times times{.windup = to_ticks(400ms), .rest = to_ticks(700ms)};
    /// Bounds what a client has to be told, however many weavers there are.
    static constexpr int max_webs = 40;

    Vec2 spot;
    AttackCycle cycle;
    Lifespan life{to_ticks(35s)};

    void on_spawn(EntityRef self) {
        const Vec2 wanted =
            nearest_player_position(self).value_or(self.position()) - direction_to_target(self) * spot_offset;
        spot = tuning::world.expanded(-circle_radius - self.def().radius).clamp(wanted);
    }

    void think(EntityRef self) {
        const Vec2 offset = spot - self.position();
        const Vec2 inward = offset == Vec2{} ? Vec2{1, 0} : normalized(offset);
        const float astray = (length(offset) - circle_radius) / (circle_radius / 4);
        steer_with_separation(self, normalized(perpendicular(inward) + inward * astray));
        if (cycle.advance(self, times, std::abs(astray) < 1) == AttackCycle::Transition::attack &&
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
