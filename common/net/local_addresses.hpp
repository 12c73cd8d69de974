#pragma once

#include "common/net/address.hpp"
#include "common/platform/interfaces.hpp"

namespace buckshot {

/// Who can reach an address of this machine. The likeliest to be wanted comes first.
enum class NetworkKind : std::uint8_t {
    lan,
    internet,
    vpn,
    containers, ///< A bridge to this machine's own containers or virtual machines.
    loopback,
};

struct LocalAddress {
    Ip ip;
    NetworkKind kind = NetworkKind::lan;
    unsigned prefix_length = Ip::bit_count; ///< Of its subnet.
    unsigned interface_index = 0;
    std::optional<Ip> gateway{}; ///< The router, if the default route is by this IPv4 address.

    [[nodiscard]] IpRange subnet() const { return IpRange::around(ip, prefix_length); }
    /// The address of every machine on its link: the IPv4 broadcast address, or IPv6's all-nodes group.
    [[nodiscard]] Ip broadcast() const;
    bool operator==(const LocalAddress&) const = default;
};

/// The addresses at which others can reach a socket bound to `bind`, the likeliest first. Never empty.
std::vector<LocalAddress> reachable_addresses(std::span<const InterfaceAddress> interfaces, Ip bind);

/// The first public address of a family.
std::optional<Ip> find_public_address(std::span<const LocalAddress> addresses, bool v4);

/// "LAN", "VPN" and so on.
std::string_view to_string(NetworkKind kind);

} // namespace buckshot
