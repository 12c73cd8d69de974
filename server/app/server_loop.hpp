#pragma once

#include "common/base/histogram.hpp"
#include "server/app/server.hpp"

namespace buckshot::server {

/// Runs a server on the real clock until `keep_going` says no, and then tells its clients.
/// Returns all the work that was done from each tick to the next.
TimingHistogram run_server_loop(Server& server, const std::function<bool()>& keep_going);

} // namespace buckshot::server
