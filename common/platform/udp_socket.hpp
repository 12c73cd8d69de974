#pragma once

#include "common/base/bytes.hpp"
#include "common/base/time.hpp"
#include "common/platform/files.hpp"
#include "common/platform/ip.hpp"

#include <memory>

namespace buckshot {

/// Both ends of a datagram's journey. An answer is sent on the path that its request came by, so that it
/// leaves from the address that was dialled. The sender's firewall would drop one from any other.
struct Path {
    SocketAddress remote;
    Ip local{};                   ///< When sending, the default lets the system choose.
    unsigned interface_index = 0; ///< Matters only for IPv6 link-local and multicast addresses.

    bool operator==(const Path&) const = default;
};

struct Datagram {
    Path path;
    Bytes bytes;
};

struct UdpOptions {
    bool may_broadcast = false;
    bool shared = false;          ///< Other sockets may be bound to the same address and port.
    unsigned interface_index = 0; ///< For binding to an IPv6 multicast address.
};

/// A non-blocking UDP socket of one address family.
class UdpSocket {
public:
    /// A longer datagram is received cut to this length.
    static constexpr std::size_t max_received_size = 1500;

    /// Port 0 picks any free port. Throws a std::system_error.
    explicit UdpSocket(const SocketAddress& bind, const UdpOptions& options = {});

    [[nodiscard]] const SocketAddress& address() const { return address_; }
    /// A datagram that cannot be sent is lost, as any may be.
    void send(const Path& path, ByteView bytes) const;
    [[nodiscard]] std::optional<Datagram> receive() const;

    /// Waits until any of `sockets` has a datagram, a signal arrives, or `timeout` passes. Returns the
    /// indexes of those that have one.
    static std::vector<std::size_t> wait_for_any(std::span<const UdpSocket* const> sockets, Duration timeout);

private:
    std::unique_ptr<storage::FileDescriptor> socket_;
    SocketAddress address_;
};

} // namespace buckshot
