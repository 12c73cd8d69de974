#pragma once

#include "common/net/datagram_socket.hpp"

#include <memory>

namespace buckshot {

enum class PortUse : std::uint8_t {
    client,
    server, ///< It hears the LAN search's broadcasts, even if it is bound to one address.
    search, ///< It may send them.
};

/// Opens a UDP port. A `bind` of :: gives the same port number in both families, or in IPv4 alone on a system
/// without IPv6. Port 0 picks any free port. Throws a RuntimeError that names the address and the port.
std::unique_ptr<DatagramSocket> open_udp_port(const SocketAddress& bind, PortUse use);

} // namespace buckshot
