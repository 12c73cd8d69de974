#include "server/sim/ai/attack_cycle.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/core/spawning.hpp"

namespace buckshot::sim {
namespace {

/// Seeks out pellets, and breeds when it is hit. Each generation has less time, so every line dies out.
struct Negative {
    static constexpr Ticks first_life = to_ticks(14s);
    static constexpr float life_kept_by_child = 0.62F;
    static constexpr int last_generation = 4;

    static constexpr float pellet_reach = 170;
    /// Added to its velocity in each tick that pellets are near.
    static constexpr float pellet_draw = 45;
    static constexpr float upstream_share = 0.4F;
    static constexpr float fastest = 280;

    static constexpr int largest_brood = 3;
    static constexpr float lone_fertility = 0.75F;
    static constexpr float crowding_reach = 160;
    /// With this many others near, it does not breed.
    static constexpr float barren_crowd = 7;
    static constexpr int hue_drift = 14;

    int generation = 0;
    Lifespan life{first_life};

    static void born(Self self) {
        self.guise().variant = static_cast<std::uint8_t>(self.world.random.next());
    }

    void act(Self self) {
        const Senses senses = senses_of(self);
        self.walk(hunt(senses, 0.7F * own_wave(senses, to_ticks(1900ms))));
        self.velocity() = limited(self.velocity() + way_to_pellets(self) * pellet_draw, fastest);
        life.wear(self);
    }

    static Vec2 way_to_pellets(Self self) {
        Vec2 sum;
        for (const Pellet& pellet : self.world.scene.pellets) {
            if (is_within(self, pellet.position, pellet_reach)) {
                sum += normalized(pellet.position - self.position()) - pellet.direction * upstream_share;
            }
        }
        return normalized(sum);
    }

    void struck(Self self, const Blow& /*blow*/) const {
        if (generation == last_generation || self.guise().has(Mark::straggler)) {
            return;
        }
        const float fertility = lone_fertility * (1 - others_near(self) / barren_crowd);
        for (int i = 0; i < largest_brood; ++i) {
            if (self.world.random.chance(fertility)) {
                breed(self);
            }
        }
    }

    static float others_near(Self self) {
        float count = 0;
        for_each_monster(self.world, self.events, [&](Self other) {
            if (other.kind() == self.kind() && other.id() != self.id() &&
                is_within(self, other.position(), crowding_reach)) {
                ++count;
            }
        });
        return count;
    }

    void breed(Self self) const {
        Random& random = self.world.random;
        const Vec2 outward = direction(random.between(0, tau));
        const Self child = release_monster(self.world, self.kind(),
                                           self.position() + outward * self.traits().radius, self.events);
        child.velocity() = outward * fastest;
        child.guise().variant =
            static_cast<std::uint8_t>(self.guise().variant + random.below(2 * hue_drift + 1) - hue_drift);
        float ticks = first_life * random.between(0.85F, 1.15F);
        for (int i = 0; i <= generation; ++i) {
            ticks *= life_kept_by_child;
        }
        child.state<Negative>() = {generation + 1, {static_cast<Ticks>(ticks)}};
    }

    bool operator==(const Negative&) const = default;
};

} // namespace

Behaviour behaviour(Of<MonsterKind::negative>) {
    return minded<Negative>();
}

} // namespace buckshot::sim
