#pragma once

#include "common/base/time.hpp"

#include <cstdint>
#include <deque>

namespace buckshot {

/// The health of the connection over a quarter of a second.
struct NetSample {
    Milliseconds round_trip{};
    Milliseconds delay{}; ///< How far the monsters are drawn behind the newest news of them.
    float loss = 0;       ///< The share of snapshots that went missing.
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
