#pragma once

#include <chrono>
#include <cstdint>

namespace buckshot {

using namespace std::chrono_literals;

/// Only a program's main loop reads the clock. Everything else is passed an Instant.
using Clock = std::chrono::steady_clock;
using Instant = Clock::time_point;
using Duration = Clock::duration;
using Seconds = std::chrono::duration<float>;
using Milliseconds = std::chrono::duration<float, std::milli>;

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;
inline constexpr Duration tick_duration = Duration(1s) / ticks_per_second;

/// A point in game time, in simulation ticks from the start of a run.
using Tick = std::int32_t;
/// A length of game time, in simulation ticks.
using Ticks = std::int32_t;

/// The whole number of ticks nearest to `time`.
constexpr Ticks to_ticks(Duration time) {
    return static_cast<Ticks>((time + tick_duration / 2) / tick_duration);
}

} // namespace buckshot
