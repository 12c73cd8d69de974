#pragma once

#include "common/base/bytes.hpp"

namespace buckshot {

/// Small enough for tunnels and VPNs.
inline constexpr std::size_t max_datagram_size = 1200;

enum class DatagramKind : std::uint8_t {
    connected,       ///< Safe to pass to ENet.
    connect_request, ///< The same, from a sender that has no peer id yet.
    /// Begins as the game's own connectionless messages do, or as a STUN server's answer. To ENet, either
    /// would be a peer id that is never given out.
    connectionless,
    unsafe, ///< Too long, malformed, or has fragments, for which ENet allocates without limit.
};

DatagramKind classify_datagram(ByteView datagram);

} // namespace buckshot
