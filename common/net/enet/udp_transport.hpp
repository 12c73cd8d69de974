#pragma once

#include "common/net/transport.hpp"

#include <functional>
#include <memory>

namespace buckshot {

/// Is shown each datagram that belongs to no connection, and returns the reply; an empty one is not sent.
using QueryHandler = std::function<Bytes(ByteView request)>;

struct UdpListener {
    std::unique_ptr<Transport> transport;
    std::uint16_t port = 0;
};

/// A server's end, on ENet. Throws a Failure that names the port if it cannot be had.
UdpListener listen_udp(Ip bind, std::uint16_t port, QueryHandler on_query);

/// A client's end, on ENet. A host name is looked up in the background.
/// Throws a Failure if `bind` is not an address of this machine.
std::unique_ptr<Transport> connect_udp(const Endpoint& server, Ip bind);

} // namespace buckshot
