#pragma once

#include "common/base/time.hpp"

#include <cstdint>
#include <deque>

namespace buckshot {

/// The health of the connection over a quarter of a second.
struct NetSample {
    Milliseconds round_trip{};
    Milliseconds delay{}; ///< The interpolation delay.
    float loss = 0;       ///< The fraction of snapshots that were lost.
    int bytes_down_per_second = 0;
    int bytes_up_per_second = 0;
    int corrections = 0;
};

/// The last half minute, oldest first, for the network graph.
struct NetHistory {
    static constexpr Duration interval = 250ms;
    static constexpr std::size_t length = 120;

    std::deque<NetSample> samples;
};

} // namespace buckshot
