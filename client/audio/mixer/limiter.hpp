#pragma once

#include "client/audio/synth/song.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace buckshot::audio {

/// Turns the mix down at once where it would pass the ceiling, and back up slowly.
class Limiter {
public:
    /// -1 dB, which leaves room for a system that resamples.
    static constexpr float ceiling = 0.89F;

    /// Limits `samples`, then scales them by `gain`.
    void apply(std::span<StereoSample> samples, float gain) {
        for (StereoSample& sample : samples) {
            peak_ = std::max({peak_ * recovery, std::abs(sample.left), std::abs(sample.right), ceiling});
            const float scale = gain * (ceiling / peak_);
            sample = {sample.left * scale, sample.right * scale};
        }
    }

private:
    /// About 6 dB in 140 ms.
    static constexpr float recovery = 1 - 5.0F / sample_rate;

    float peak_ = ceiling;
};

} // namespace buckshot::audio
