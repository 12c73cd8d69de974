#pragma once

#include "common/platform/ip.hpp"

#include <netinet/in.h>

#include <bit>

// Conversions between the game's addresses and those of the POSIX socket calls.

namespace buckshot {

inline Ip from_posix(const in_addr& address) {
    return Ip::v4(ntohl(address.s_addr));
}

inline Ip from_posix(const in6_addr& address) {
    return Ip::v6(std::bit_cast<Ip::Octets>(address));
}

/// `address` must be a sockaddr_in or a sockaddr_in6.
inline SocketAddress from_posix(const sockaddr* address) {
    if (address->sa_family == AF_INET) {
        const auto* const v4 = reinterpret_cast<const sockaddr_in*>(address);
        return {from_posix(v4->sin_addr), ntohs(v4->sin_port)};
    }
    const auto* const v6 = reinterpret_cast<const sockaddr_in6*>(address);
    return {from_posix(v6->sin6_addr), ntohs(v6->sin6_port)};
}

inline in_addr to_in_addr(Ip ip) {
    return {htonl(ip.v4_bits())};
}

inline in6_addr to_in6_addr(Ip ip) {
    return std::bit_cast<in6_addr>(ip.octets());
}

} // namespace buckshot
