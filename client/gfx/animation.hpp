#pragma once

#include "common/base/time.hpp"
#include "common/math/angle.hpp"

#include <chrono>
#include <vector>

namespace buckshot::gfx {

/// Time since the scene was made. Nearly every motion is a function of it and of the moment when that
/// motion began, so none depends on the frame rate.
using RenderTime = std::chrono::duration<double>;

inline constexpr RenderTime long_ago{-1e6};

/// The share of `length` that has gone by since `start`. It runs on past 1.
inline float progress(RenderTime now, RenderTime start, RenderTime length) {
    return static_cast<float>((now - start) / length);
}

/// 1 at `start`, falling to 0 over `length`.
inline float fade_out(RenderTime now, RenderTime start, RenderTime length) {
    return std::clamp(1 - progress(now, start, length), 0.0F, 1.0F);
}

/// How far a repeating motion has come, 0 to 1.
inline float cycle(RenderTime now, RenderTime period, float phase = 0) {
    const double turns = now / period + static_cast<double>(phase);
    return static_cast<float>(turns - std::floor(turns));
}

/// Whether something that blinks is on, as it is for the first half of each `period`.
inline bool blink(RenderTime now, RenderTime period) {
    return cycle(now, period) < 0.5F;
}

/// Swings from -1 to 1 and back.
inline float oscillate(RenderTime now, RenderTime period, float phase = 0) {
    return sine(tau * cycle(now, period, phase));
}

/// Which of `count` frames a repeating motion shows.
inline std::size_t frame_at(RenderTime now, RenderTime period, int count, float phase = 0) {
    return static_cast<std::size_t>(static_cast<int>(cycle(now, period, phase) * static_cast<float>(count)) %
                                    count);
}

/// `fraction` rounded up to one of a few levels, since 8-bit light fades in steps.
inline float quantize(float fraction, float levels) {
    return std::ceil(std::clamp(fraction, 0.0F, 1.0F) * levels) / levels;
}

/// Rises from 0 to 1 and falls back, like something thrown, as `fraction` goes from 0 to 1.
inline float arc(float fraction) {
    return std::max(0.0F, 4 * fraction * (1 - fraction));
}

/// Goes from 0 to 1 as `fraction` does, but fast at first and coming to rest.
inline float ease_out(float fraction) {
    return fraction * (2 - fraction);
}

} // namespace buckshot::gfx
