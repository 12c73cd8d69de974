#include "common/math/noise.hpp"
#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/core/behaviour.hpp"

namespace buckshot::sim {
namespace {

/// Floats on the wind, and bounces off the forest's edges.
struct Drifter {
    static constexpr float gust_ticks = to_ticks(4s);
    /// The most that the wind turns it in a tick, in radians.
    static constexpr float wind_strength = 0.006F;

    Vec2 way;
    Lifespan life{to_ticks(40s)};

    void born(Self self) { way = way_to_prey(self); }

    void act(Self self) {
        way = normalized(way + wind(self.world) * wind_strength);
        const Vec2 inward =
            rules::world.grown(-self.traits().radius).clamp(self.position()) - self.position();
        way = {inward.x * way.x < 0 ? -way.x : way.x, inward.y * way.y < 0 ? -way.y : way.y};
        self.velocity() = way * self.speed();
        life.wear(self);
    }

    /// The same everywhere, so that drifters are seen to sway together.
    static Vec2 wind(const World& world) {
        const float time = static_cast<float>(world.scene.elapsed) / gust_ticks;
        return {noise(world.seed, time), noise(~world.seed, time)};
    }

    bool operator==(const Drifter&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::drifter>) {
    return minded<Drifter>();
}

} // namespace buckshot::sim
