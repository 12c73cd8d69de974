#pragma once

#include "client/net/server_connection.hpp"
#include "client/net/stats/client_stats.hpp"
#include "common/cli/report.hpp"

namespace buckshot {

/// The entry for --report of the local player at `index`, whose id is `id`.
JsonObject player_report(const ServerConnection& connection, const ClientStats& stats, const View& view,
                         PlayerId id, LocalIndex index);

} // namespace buckshot
