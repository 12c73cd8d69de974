#pragma once

#include "client/audio/synth/song.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace buckshot::audio {

/// Peak limiter: cuts the gain at once when the mix would exceed the ceiling, and restores it slowly.
class Limiter {
public:
    /// -1 dB, which leaves headroom for a system that resamples.
    static constexpr float ceiling = 0.89F;

    /// Limits `samples`, then scales them by `gain`.
    void apply(std::span<StereoSample> samples, float gain) {
        for (StereoSample& sample : samples) {
            peak_ = std::max({peak_ * peak_decay, std::abs(sample.left), std::abs(sample.right), ceiling});
            const float scale = gain * (ceiling / peak_);
            sample = {sample.left * scale, sample.right * scale};
        }
    }

private:
    /// Decay of `peak_` per sample: the gain recovers about 6 dB in 140 ms.
    static constexpr float peak_decay = 1 - 5.0F / sample_rate;

    float peak_ = ceiling;
};

} // namespace buckshot::audio
