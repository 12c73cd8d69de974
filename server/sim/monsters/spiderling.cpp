#include "common/math/random.hpp"
#include "server/sim/ai/steering.hpp"

namespace buckshot::sim {
namespace {

constexpr float charging_distance = 140;
constexpr float chase_distance = 720;
constexpr float chase_falloff = 160;
constexpr float max_swerve = 0.6F;
constexpr Ticks roaming_time = to_ticks(20s);
constexpr float min_wait_radius = 600;
constexpr float max_wait_radius = 1300;
/// The fraction of spiderlings that chase from any distance, so that standing still is never safe.
constexpr float relentless_fraction = 0.3F;

/// Approaches in a wide curve, so that a swarm surrounds its target. Beyond `chase_distance`, most spread out
/// and wait; if all followed, a player running laps would gather them into one harmless clump.
Vec2 steer_spiderling(const SteeringInput& steering) {
    const float dist = distance(steering.target.value_or(steering.position), steering.position);
    const float distance_fraction = std::clamp((dist - charging_distance) / chase_distance, 0.0F, 1.0F);
    const Vec2 chase = seek(steering, distance_fraction * max_swerve * wobble(steering, to_ticks(24s)));
    if (dist < chase_distance) {
        return chase;
    }
    Random random{
        mix(steering.id, (static_cast<std::uint32_t>(steering.tick) + steering.id * 611) / roaming_time)};
    if (random.chance(relentless_fraction)) {
        return chase;
    }
    // Wait at a point straight out from the centre of the world, since crossing paths would cause jams.
    const Vec2 outward = normalized(steering.position - tuning::world.centre());
    const Vec2 wait_position = tuning::world.clamp(tuning::world.centre() +
                                                   outward * random.range(min_wait_radius, max_wait_radius));
    return lerp(chase, clamp_length((wait_position - steering.position) / 40, 1),
                std::min((dist - chase_distance) / chase_falloff, 1.0F));
}

} // namespace

Behaviour behaviour(EntityTag<EntityType::spiderling>) {
    return {.steer = steer_spiderling};
}

} // namespace buckshot::sim
