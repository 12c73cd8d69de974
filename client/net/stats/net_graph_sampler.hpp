#pragma once

#include "client/net/server_connection.hpp"
#include "client/net/stats/client_stats.hpp"

namespace buckshot {

/// Turns running counters into the samples of the network graph.
class LinkMeter {
public:
    void update(Instant now, const Uplink& uplink, const Tally& tally, Milliseconds delay);
    [[nodiscard]] const LinkHistory& history() const { return history_; }

private:
    LinkHistory history_;
    std::optional<Instant> sampled_;
    Uplink::Counters counters_;
    Tally tally_;
};

/// A player's entry for --report.
Report player_report(const Uplink& uplink, const Tally& tally, const View& view);

} // namespace buckshot
