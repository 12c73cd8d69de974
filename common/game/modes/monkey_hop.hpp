#pragma once

#include "common/game/defs/tuning.hpp"

#include <cmath>

namespace buckshot {

inline constexpr Ticks hop_air_time = to_ticks(400ms);
inline constexpr Ticks hop_period = hop_air_time + to_ticks(150ms);

/// The ticks since a monkey last left the ground. It depends only on the id and the tick, so the
/// server moves a monkey exactly while clients draw it in the air, without replicating the hop.
inline float hop_time(EntityId id, double tick) {
    return static_cast<float>(std::fmod(tick + id % hop_period * 14, hop_period));
}

} // namespace buckshot
