#pragma once

#include "common/net/site.hpp"
#include "common/net/web_transport.hpp"

#include <memory>

namespace buckshot {

/// Starts an HTTP and WebSocket server, with Boost.Beast. Throws a RuntimeError if it cannot use the port.
///
/// All of its sockets belong to one thread of its own, so no request can hold up a tick. The transport that
/// is returned only passes messages: `flush` and `close` post work to that thread, and `poll` takes what the
/// thread has put in an inbox. Its destructor gives the last packets up to 0.4 s to leave.
std::unique_ptr<WebTransport> start_web_server(const Site& site, const WebSettings& settings);

} // namespace buckshot
