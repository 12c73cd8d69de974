#pragma once

#include "common/net/datagram_socket.hpp"
#include "common/net/transport.hpp"

namespace buckshot {

/// Finds where a client's transport should connect: by resolving a host name, or by probing the addresses in
/// an invite. Nothing here blocks.
class ServerLocator {
public:
    ServerLocator() = default;
    ServerLocator(const ServerLocator&) = delete;
    ServerLocator& operator=(const ServerLocator&) = delete;
    virtual ~ServerLocator() = default;

    /// Called before each attempt to connect, as the server may have to be found again.
    virtual void search() = 0;
    /// Called at least once a frame. `socket` is the transport's own port, and receives all that is not part
    /// of a connection.
    virtual void update(DatagramSocket& socket, Instant now) = 0;
    /// The paths to try, best first. Empty until the search has succeeded.
    [[nodiscard]] virtual std::span<const Path> paths() const = 0;
    [[nodiscard]] virtual const SearchStatus& status() const = 0;
};

} // namespace buckshot
