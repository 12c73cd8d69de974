#include "server/sim/ai/lifespan.hpp"
#include "server/sim/ai/steering.hpp"
#include "server/sim/core/spawning.hpp"
#include "server/sim/flocking/flocking.hpp"

namespace buckshot::sim {
namespace {

/// Moves toward pellets, and breeds when hit. Each generation has a shorter lifespan, so they die out.
struct Negative {
    static constexpr Ticks first_lifespan = to_ticks(14s);
    static constexpr float child_lifespan_scale = 0.62F;
    static constexpr int last_generation = 4;

    static constexpr float pellet_attraction_radius = 170;
    /// Added to its velocity in each tick that pellets are near.
    static constexpr float pellet_attraction = 45;
    static constexpr float upstream_weight = 0.4F;
    static constexpr float top_speed = 280;

    static constexpr int max_children = 3;
    static constexpr float base_breed_chance = 0.75F;
    static constexpr float crowding_radius = 160;
    /// With this many others near, it does not breed.
    static constexpr float crowding_limit = 7;
    static constexpr int hue_drift = 14;

    int generation = 0;
    Lifespan life{first_lifespan};
    std::uint8_t hue = 0;

    void on_spawn(EntityRef self) { hue = static_cast<std::uint8_t>(self.world.random.next()); }

    [[nodiscard]] std::uint8_t variant() const { return hue; }

    void think(EntityRef self) {
        const SteeringInput steering = steering_input(self);
        steer_with_separation(self, seek(steering, 0.7F * wobble(steering, to_ticks(1900ms))));
        self.velocity() =
            clamp_length(self.velocity() + direction_to_pellets(self) * pellet_attraction, top_speed);
        life.tick(self);
    }

    static Vec2 direction_to_pellets(EntityRef self) {
        Vec2 sum;
        for (const Pellet& pellet : self.world.state.pellets) {
            if (is_within(self, pellet.position, pellet_attraction_radius)) {
                sum += normalized(pellet.position - self.position()) - pellet.direction * upstream_weight;
            }
        }
        return normalized(sum);
    }

    void on_damage(EntityRef self, const DamageInfo& /*damage*/) const {
        if (generation == last_generation || self.status().has(EntityFlag::straggler)) {
            return;
        }
        const float breed_chance = base_breed_chance * (1 - others_near(self) / crowding_limit);
        for (int i = 0; i < max_children; ++i) {
            if (self.world.random.chance(breed_chance)) {
                breed(self);
            }
        }
    }

    static float others_near(EntityRef self) {
        float count = 0;
        for_each_entity(self.world, self.events, [&](EntityRef other) {
            if (other.type() == self.type() && other.id() != self.id() &&
                is_within(self, other.position(), crowding_radius)) {
                ++count;
            }
        });
        return count;
    }

    void breed(EntityRef self) const {
        Random& random = self.world.random;
        const Vec2 outward = direction(random.range(0, tau));
        const EntityRef child = spawn(self.world, self.type(), self.position() + outward * self.def().radius,
                                      Entrance::instant, self.events);
        child.velocity() = outward * top_speed;
        const auto child_hue =
            static_cast<std::uint8_t>(hue + random.next_int(2 * hue_drift + 1) - hue_drift);
        float ticks = first_lifespan * random.range(0.85F, 1.15F);
        for (int i = 0; i <= generation; ++i) {
            ticks *= child_lifespan_scale;
        }
        child.state<Negative>() = {generation + 1, {static_cast<Ticks>(ticks)}, child_hue};
    }

    bool operator==(const Negative&) const = default;
};

} // namespace

Behaviour behaviour(EntityTag<EntityType::negative>) {
    return make_behaviour<Negative>();
}

} // namespace buckshot::sim
