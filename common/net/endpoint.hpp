#pragma once

#include "common/net/address.hpp"

namespace buckshot {

inline constexpr std::uint16_t default_port = 27616;

/// A server's address as the user gives it: a host name or IP address, and a port.
struct Endpoint {
    std::string host; ///< An IPv6 address has no brackets here.
    std::uint16_t port = default_port;

    bool operator==(const Endpoint&) const = default;
};

/// Parses HOST[:PORT], where an IPv6 address needs brackets only if a port follows. It first removes what
/// comes along with a pasted address: a scheme, a path, quotes, brackets, and spaces of any kind.
/// Throws a UsageError that says what is wrong.
Endpoint parse_endpoint(std::string_view text, std::uint16_t port_if_none = default_port);
std::string to_string(const Endpoint& endpoint);

} // namespace buckshot
