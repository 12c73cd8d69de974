#pragma once

#include "common/base/bytes.hpp"

namespace buckshot {

/// Small enough for tunnels and VPNs.
inline constexpr std::size_t max_datagram_size = 1200;

enum class DatagramKind : std::uint8_t {
    connected,      ///< Safe to pass to ENet.
    connectionless, ///< Begins with two bytes of 0xFF, which no ENet datagram of this game does.
    unsafe,         ///< Too long, malformed, or has fragments, for which ENet allocates without limit.
};

DatagramKind classify_datagram(ByteView datagram);

} // namespace buckshot
