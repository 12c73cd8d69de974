#pragma once

#include "client/net/server_connection.hpp"
#include "client/net/stats/client_stats.hpp"

namespace buckshot {

/// Turns running counters into the samples of the network graph.
class NetGraphSampler {
public:
    void update(Instant now, const ServerConnection& connection, const ClientStats& stats,
                Milliseconds delay);
    [[nodiscard]] const NetHistory& history() const { return history_; }

private:
    NetHistory history_;
    std::optional<Instant> sampled_;
    ServerConnection::Counters counters_;
    ClientStats stats_;
};

/// A player's entry for --report.
JsonObject player_report(const ServerConnection& connection, const ClientStats& stats, const View& view);

} // namespace buckshot
