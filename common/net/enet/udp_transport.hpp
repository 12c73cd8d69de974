#pragma once

#include "common/net/network.hpp"
#include "common/net/transport.hpp"

#include <functional>
#include <memory>

namespace buckshot {

/// A server's end, on ENet. Throws a Failure that names the port if it cannot be had.
OpenPort listen_udp(Ip bind, std::uint16_t port, QueryHandler on_query);

/// A client's end, on ENet. A host name is looked up in the background.
/// Throws a Failure if `bind` is not an address of this machine.
std::unique_ptr<Transport> connect_udp(const Endpoint& server, Ip bind);

} // namespace buckshot
