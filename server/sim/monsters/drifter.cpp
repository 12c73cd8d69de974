#include "common/math/noise.hpp"
#include "server/sim/ai/lifespan.hpp"
#include "server/sim/ai/targeting.hpp"
#include "server/sim/core/behaviour.hpp"
#include "server/sim/flocking/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Floats on the wind, and bounces off the edges of the world.
struct Drifter {
    static constexpr float gust_ticks = to_ticks(4s);
    /// The most that the wind turns it in a tick, in radians.
    static constexpr float wind_strength = 0.006F;

    Vec2 heading;
    Lifespan life{to_ticks(40s)};

    void on_spawn(EntityRef self) { heading = direction_to_target(self); }

    void think(EntityRef self) {
        heading = normalized(heading + wind(self.world) * wind_strength);
        const Vec2 inward =
            tuning::world.expanded(-self.def().radius).clamp(self.position()) - self.position();
        heading = {inward.x * heading.x < 0 ? -heading.x : heading.x,
                   inward.y * heading.y < 0 ? -heading.y : heading.y};
        self.velocity() = heading * walking_speed(self);
        life.tick(self);
    }

    /// The wind is the same everywhere, so that drifters visibly sway together.
    static Vec2 wind(const World& world) {
        const float time = static_cast<float>(world.state.elapsed) / gust_ticks;
        return {noise(world.seed, time), noise(~world.seed, time)};
    }

    bool operator==(const Drifter&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::drifter>) {
    return make_behaviour<Drifter>();
}

} // namespace buckshot::sim
