#pragma once

#include "client/net/server_connection.hpp"
#include "client/net/stats/client_stats.hpp"
#include "common/cli/report.hpp"

namespace buckshot {

/// A player's entry for --report.
JsonObject player_report(const ServerConnection& connection, const ClientStats& stats, const View& view);

} // namespace buckshot
