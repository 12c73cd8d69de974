#pragma once

#include "common/cli/report.hpp"
#include "server/dedicated/options.hpp"

/// The server program's commands. Each throws a RuntimeError if it fails.
namespace buckshot::dedicated {

/// Runs the server until a signal, the quit command or --quit-after stops it.
JsonObject run_server(const ServerOptions& options);
/// Gives --command to the server that runs on the data directory, and prints the answer.
void send_command(const ServerOptions& options);
/// Simulates one run with at least one bot, as fast as possible.
JsonObject simulate(const MatchSettings& settings, double seconds);
/// Asks another server for its status.
JsonObject query(const Endpoint& server, Ip bind);

} // namespace buckshot::dedicated
