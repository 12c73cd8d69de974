#pragma once

#include "common/base/histogram.hpp"
#include "server/app/server.hpp"

namespace buckshot::server {

/// Runs a server in real time until `keep_going` returns false. The caller then stops it.
/// Returns a histogram of the time spent working per tick, including packet handling between ticks.
TimingHistogram run_server_loop(Server& server, const std::function<bool()>& keep_going);

} // namespace buckshot::server
