#pragma once

#include "client/audio/synth/song.hpp"

#include <algorithm>
#include <cmath>
#include <span>

/// Measurements that stand in for an ear.
namespace buckshot::audio {

using Signal = std::span<const Frame>;

inline std::size_t frames_in(Samples time) {
    return static_cast<std::size_t>(time.count());
}

inline Signal between(Signal signal, Samples from, Samples to) {
    return signal.subspan(frames_in(from), frames_in(to - from));
}

/// Infinite if any sample is not a number.
inline float peak(Signal signal) {
    float most = 0;
    for (const Frame& frame : signal) {
        if (std::isnan(frame.left + frame.right)) {
            return INFINITY;
        }
        most = std::max(most, std::max(std::abs(frame.left), std::abs(frame.right)));
    }
    return most;
}

/// The root mean square of one ear.
inline double rms(Signal signal, float Frame::* ear = &Frame::left) {
    double sum = 0;
    for (const Frame& frame : signal) {
        sum += frame.*ear * frame.*ear;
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
