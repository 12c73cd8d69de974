#include "server/sim/monsters/steering.hpp"

namespace buckshot::sim {

/// From afar it swings wide, so that a swarm closes round its prey instead
/// of trailing behind in one lump.
Vec2 steer_spiderling(const Senses& senses) {
    constexpr float widest_swing = 0.4F;
    constexpr float own_swing = 0.9F;
    constexpr float stream_width = 170;
    constexpr Duration tide_period = 50s;
    constexpr float charging_distance = 140;
    constexpr float flanking_distance = 520;
    const float gap = distance(senses.prey.value_or(senses.position), senses.position);
    const float farness = std::clamp((gap - charging_distance) / flanking_distance, 0.0F, 1.0F);
    // Neighbours mostly agree, so they run side by side in streams rather than across each other.
    const float time = static_cast<float>(senses.tick % to_ticks(tide_period)) / to_ticks(tide_period);
    const float current = sine(senses.position.x / stream_width + tau * time) * sine(senses.position.y / stream_width - tau * time);
    return hunt(senses, farness * (widest_swing * current + own_swing * own_wave(senses, to_ticks(24s))));
}

} // namespace buckshot::sim
