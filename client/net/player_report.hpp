#pragma once

#include "client/net/server_connection.hpp"
#include "client/net/stats/client_stats.hpp"
#include "common/cli/report.hpp"

namespace buckshot {

struct ConnectionSummary {
    ConnectionCounters counters;
    std::optional<Route> route;
    bool spectating = false;
};

/// The report of a game that has not tried to join a server. It has every key.
JsonObject unjoined_report();

/// The entry for --report of the local player at `index`, whose id is `id`.
JsonObject player_report(const ConnectionSummary& connection, const ClientStats& stats, const View& view,
                         PlayerId id, LocalIndex index);

} // namespace buckshot
