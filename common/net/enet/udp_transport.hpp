#pragma once

#include "common/net/network.hpp"
#include "common/net/transport.hpp"

#include <functional>
#include <memory>

namespace buckshot {

/// Creates a server's ENet transport. Throws a RuntimeError that names the port if it cannot be bound.
OpenPort listen_udp(Ip bind, std::uint16_t port, QueryHandler on_query);

/// Creates a client's ENet transport. A host name is resolved in the background.
/// Throws a RuntimeError if `bind` is not an address of this machine.
std::unique_ptr<Transport> connect_udp(const Endpoint& server, Ip bind);

} // namespace buckshot
