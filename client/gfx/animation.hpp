#pragma once

#include "common/base/time.hpp"
#include "common/math/angle.hpp"

#include <chrono>
#include <vector>

namespace buckshot::gfx {

/// Time since the renderer was created. Nearly every animation is a function of this clock and its own start
/// time, so none depends on the frame rate.
using RenderTime = std::chrono::duration<double>;

inline constexpr RenderTime long_ago{-1e6};

/// The fraction of `length` that has elapsed since `start`. It is not clamped, so it goes past 1.
inline float progress(RenderTime now, RenderTime start, RenderTime length) {
    return static_cast<float>((now - start) / length);
}

/// 1 at `start`, falling to 0 over `length`.
inline float fade_out(RenderTime now, RenderTime start, RenderTime length) {
    return std::clamp(1 - progress(now, start, length), 0.0F, 1.0F);
}

/// The position within a repeating animation's period, 0 to 1.
inline float cycle(RenderTime now, RenderTime period, float phase = 0) {
    const double turns = now / period + static_cast<double>(phase);
    return static_cast<float>(turns - std::floor(turns));
}

/// True for the first half of each `period`.
inline bool blink(RenderTime now, RenderTime period) {
    return cycle(now, period) < 0.5F;
}

/// A sine wave between -1 and 1.
inline float oscillate(RenderTime now, RenderTime period, float phase = 0) {
    return sine(tau * cycle(now, period, phase));
}

/// The current frame of a looping animation with `count` frames.
inline std::size_t frame_at(RenderTime now, RenderTime period, int count, float phase = 0) {
    return static_cast<std::size_t>(static_cast<int>(cycle(now, period, phase) * static_cast<float>(count)) %
                                    count);
}

/// Rounds `fraction` up to one of `levels` steps, so that fades have an 8-bit look.
inline float quantize(float fraction, float levels) {
    return std::ceil(std::clamp(fraction, 0.0F, 1.0F) * levels) / levels;
}

/// A parabola that rises from 0 to 1 and falls back to 0 as `fraction` goes from 0 to 1.
inline float arc(float fraction) {
    return std::max(0.0F, 4 * fraction * (1 - fraction));
}

/// Quadratic ease-out from 0 to 1: fast at first, then slowing to a stop.
inline float ease_out(float fraction) {
    return fraction * (2 - fraction);
}

/// Smoothstep from 0 to 1: it starts and ends at rest.
inline float ease_in_out(float fraction) {
    return fraction * fraction * (3 - 2 * fraction);
}

} // namespace buckshot::gfx
