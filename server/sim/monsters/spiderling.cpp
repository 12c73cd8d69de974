#include "common/math/random.hpp"
#include "server/sim/ai/steering.hpp"

namespace buckshot::sim {
namespace {

constexpr float charging_distance = 140;
constexpr float scent_distance = 720;
constexpr float scent_fading = 160;
constexpr float widest_swing = 0.6F;
constexpr Ticks roaming_time = to_ticks(20s);
constexpr float nearest_haunt = 600;
constexpr float farthest_haunt = 1300;
/// These follow a scent from any distance, so that standing still is no refuge.
constexpr float relentless_fraction = 0.3F;

/// Swings wide as it comes, so that a swarm closes round its prey. Most of those that lose the
/// scent spread out to wait; were all to follow, running laps would gather them in one harmless lump.
Vec2 steer_spiderling(const SteeringInput& steering) {
    const float dist = distance(steering.target.value_or(steering.position), steering.position);
    const float farness = std::clamp((dist - charging_distance) / scent_distance, 0.0F, 1.0F);
    const Vec2 chase = seek(steering, farness * widest_swing * wobble(steering, to_ticks(24s)));
    if (dist < scent_distance) {
        return chase;
    }
    Random seed{
        mix(steering.id, (static_cast<std::uint32_t>(steering.tick) + steering.id * 611) / roaming_time)};
    if (seed.chance(relentless_fraction)) {
        return chase;
    }
    // Its haunt lies straight out from the middle of the forest, since crossing paths would jam.
    const Vec2 outward = normalized(steering.position - tuning::world.centre());
    const Vec2 haunt =
        tuning::world.clamp(tuning::world.centre() + outward * seed.range(nearest_haunt, farthest_haunt));
    return lerp(chase, clamp_length((haunt - steering.position) / 40, 1),
                std::min((dist - scent_distance) / scent_fading, 1.0F));
}

} // namespace

Behaviour behaviour(EntityTag<EntityType::spiderling>) {
    return {.steer = steer_spiderling};
}

} // namespace buckshot::sim
