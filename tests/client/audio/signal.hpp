#pragma once

#include "client/audio/synth/song.hpp"

#include <algorithm>
#include <cmath>
#include <span>

/// Measurements of rendered audio.
namespace buckshot::audio {

using Signal = std::span<const StereoSample>;

inline std::size_t frames_in(Samples time) {
    return static_cast<std::size_t>(time.count());
}

inline Signal between(Signal signal, Samples from, Samples to) {
    return signal.subspan(frames_in(from), frames_in(to - from));
}

/// The largest absolute sample value. Infinite if any sample is NaN.
inline float peak(Signal signal) {
    float max = 0;
    for (const StereoSample& sample : signal) {
        if (std::isnan(sample.left + sample.right)) {
            return INFINITY;
        }
        max = std::max(max, std::max(std::abs(sample.left), std::abs(sample.right)));
    }
    return max;
}

/// The root mean square of one stereo channel.
inline double rms(Signal signal, float StereoSample::* channel = &StereoSample::left) {
    double sum = 0;
    for (const StereoSample& sample : signal) {
        sum += sample.*channel * sample.*channel;
    }
    return std::sqrt(sum / static_cast<double>(signal.size()));
}

/// The frequency of a plain tone, from its first and last upward crossings of zero.
inline double hertz(Signal signal) {
    std::vector<std::size_t> crossings;
    for (std::size_t at = 1; at < signal.size(); ++at) {
        if (signal[at - 1].left <= 0 && signal[at].left > 0) {
            crossings.push_back(at);
        }
    }
    const auto periods = static_cast<double>(crossings.size()) - 1;
    return periods < 1 ? 0
                       : sample_rate * periods / static_cast<double>(crossings.back() - crossings.front());
}

} // namespace buckshot::audio
