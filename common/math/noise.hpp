#pragma once

#include "common/math/random.hpp"

#include <cmath>

namespace buckshot {

/// 1D value noise from -1 to 1: interpolates smoothly between random values at each integer `time`.
inline float noise(Seed seed, float time) {
    const float whole = std::floor(time);
    const auto knot = static_cast<std::uint64_t>(static_cast<std::int64_t>(whole));
    const float from = Random{seed, knot}.range(-1, 1);
    const float to = Random{seed, knot + 1}.range(-1, 1);
    const float t = time - whole;
    return from + (to - from) * t * t * (3 - 2 * t);
}

} // namespace buckshot
