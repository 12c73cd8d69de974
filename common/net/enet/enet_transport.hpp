#pragma once

#include "common/net/network.hpp"

#include <memory>

namespace buckshot {

/// ENet connections on a UDP port that other datagrams share.
class EnetTransport : public Transport {
public:
    enum class Side : std::uint8_t { client, server };

    /// Throws a RuntimeError if ENet cannot have its socket on loopback.
    static std::unique_ptr<EnetTransport> create(std::unique_ptr<DatagramSocket> socket, Side side);

    /// Does nothing, as this class is not told where the server is. client_transport.hpp wraps it to add
    /// that.
    PeerId connect() override { return PeerId::none; }
    /// Starts a connection. Returns `none` if there are too many already.
    virtual PeerId connect_to(const Path& path) = 0;
    /// The port, for datagrams that are not ENet's. Those that arrive are queued by `poll`.
    virtual DatagramSocket& connectionless() = 0;
};

/// Creates a server's transport on `socket`.
OpenPort listen_enet(std::unique_ptr<DatagramSocket> socket);

} // namespace buckshot
