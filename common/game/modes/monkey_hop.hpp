#pragma once

#include "common/game/defs/tuning.hpp"

#include <cmath>

namespace buckshot {

inline constexpr Ticks hop_flight = to_ticks(400ms);
inline constexpr Ticks hop_period = hop_flight + to_ticks(150ms);

/// The ticks since a monkey last left the ground. It follows from the time alone, so that the server
/// moves a monkey just while every screen has it in the air, and nothing need be sent.
inline float hop_time(EntityId id, double tick) {
    return static_cast<float>(std::fmod(tick + id % hop_period * 14, hop_period));
}

} // namespace buckshot
