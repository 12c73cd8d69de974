#pragma once

#include "common/cli/report.hpp"
#include "server/dedicated/options.hpp"

/// The three things that the server program can do. Each throws a Failure if it cannot.
namespace buckshot::dedicated {

/// Serves until it is told to stop.
JsonObject run_server(const ServerOptions& options);
/// Plays one run with bots, at least one, as fast as it can.
JsonObject simulate(const MatchSettings& settings, double seconds);
/// Asks another server for its status.
JsonObject query(const Endpoint& server, Ip bind);

} // namespace buckshot::dedicated
