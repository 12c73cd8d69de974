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
constexpr float relentless_share = 0.3F;

/// Swings wide as it comes, so that a swarm closes round its prey. Most of those that lose the
/// scent spread out to wait; were all to follow, running laps would gather them in one harmless lump.
Vec2 steer_spiderling(const Senses& senses) {
    const float gap = distance(senses.prey.value_or(senses.position), senses.position);
    const float farness = std::clamp((gap - charging_distance) / scent_distance, 0.0F, 1.0F);
    const Vec2 chase = hunt(senses, farness * widest_swing * own_wave(senses, to_ticks(24s)));
    if (gap < scent_distance) {
        return chase;
    }
    Random whim{mix(senses.id, (static_cast<std::uint32_t>(senses.tick) + senses.id * 611) / roaming_time)};
    if (whim.chance(relentless_share)) {
        return chase;
    }
    // Its haunt lies straight out from the middle of the forest, since crossing paths would jam.
    const Vec2 outward = normalized(senses.position - rules::world.centre());
    const Vec2 haunt =
        rules::world.clamp(rules::world.centre() + outward * whim.between(nearest_haunt, farthest_haunt));
    return lerp(chase, limited((haunt - senses.position) / 40, 1),
                std::min((gap - scent_distance) / scent_fading, 1.0F));
}

} // namespace

Behaviour behaviour(Of<MonsterKind::spiderling>) {
    return {.steer = steer_spiderling};
}

} // namespace buckshot::sim
