#include "common/math/random.hpp"
#include "server/sim/monsters/steering.hpp"

namespace buckshot::sim {
namespace {

constexpr float charging_distance = 140;
constexpr float scent_distance = 620;
constexpr float scent_fading = 160;
constexpr float widest_swing = 0.6F;
constexpr Ticks roaming_time = to_ticks(20s);
/// These follow a scent from any distance, so that standing still is no refuge.
constexpr float relentless_share = 0.3F;

} // namespace

/// Swings wide as it comes, so that a swarm closes round its prey. Most of those that lose the
/// scent roam the forest; were all to follow, running laps would gather them in one harmless lump.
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
    const Vec2 haunt{whim.between(0, rules::world_size), whim.between(0, rules::world_size)};
    return lerp(chase, limited((haunt - senses.position) / 40, 1), std::min((gap - scent_distance) / scent_fading, 1.0F));
}

} // namespace buckshot::sim
