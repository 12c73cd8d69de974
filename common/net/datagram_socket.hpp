#pragma once

#include "common/platform/udp_socket.hpp"

#include <functional>

namespace buckshot {

/// A UDP port, in one address family or both. Only `wait` blocks.
class DatagramSocket {
public:
    DatagramSocket() = default;
    DatagramSocket(const DatagramSocket&) = delete;
    DatagramSocket& operator=(const DatagramSocket&) = delete;
    virtual ~DatagramSocket() = default;

    [[nodiscard]] virtual std::uint16_t port() const = 0;
    virtual void send(const Path& path, ByteView bytes) = 0;
    virtual std::optional<Datagram> receive() = 0;
    /// Sleeps until something may have arrived, or for `timeout`.
    virtual void wait(Duration timeout) = 0;
    /// Returns a function that ends the current or next `wait`. Any thread may call it, even after this
    /// socket is gone.
    [[nodiscard]] virtual std::function<void()> waker() {
        return [] {};
    }
};

} // namespace buckshot
