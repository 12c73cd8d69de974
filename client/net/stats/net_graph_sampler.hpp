#pragma once

#include "client/net/stats/client_stats.hpp"
#include "client/net/stats/net_history.hpp"

namespace buckshot {

/// Turns running counters into the samples of the network graph.
class NetGraphSampler {
public:
    void update(Instant now, const ConnectionCounters& counters, const ClientStats& stats,
                Milliseconds round_trip, Milliseconds delay);
    [[nodiscard]] const NetHistory& history() const { return history_; }

private:
    NetHistory history_;
    std::optional<Instant> last_sample_time_;
    ConnectionCounters counters_;
    ClientStats stats_;
};

} // namespace buckshot
