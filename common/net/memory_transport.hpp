#pragma once

#include "common/net/transport.hpp"

#include <memory>

namespace buckshot {

/// An in-process network with no delay or reordering. Its transports may belong to different threads.
class MemoryNetwork {
public:
    MemoryNetwork();

    /// The server's transport. A network has only one server.
    [[nodiscard]] std::unique_ptr<Transport> listen() const;
    /// Creates a transport for a client, which the server sees at `address`.
    [[nodiscard]] std::unique_ptr<Transport> client(Ip address = loopback_ip) const;

    struct SharedState;

private:
    std::shared_ptr<SharedState> shared_;
};

} // namespace buckshot
