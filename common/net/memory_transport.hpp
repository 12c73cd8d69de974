#pragma once

#include "common/net/transport.hpp"

#include <memory>

namespace buckshot {

/// A perfect network inside one process, whose ends may belong to different threads.
class MemoryNetwork {
public:
    MemoryNetwork();

    /// The server's end. There is one.
    [[nodiscard]] std::unique_ptr<Transport> listen() const;
    /// A new client's end, which the server sees at `address`.
    [[nodiscard]] std::unique_ptr<Transport> client(Ip address = loopback_ip) const;

    struct SharedState;

private:
    std::shared_ptr<SharedState> shared_;
};

} // namespace buckshot
