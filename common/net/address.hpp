#pragma once

#include "common/platform/ip.hpp"

namespace buckshot {

/// The addresses of one family that share their first `prefix_length` bits with `first`, whose other bits are
/// zero. The length is out of 128 bits, for IPv4 too.
struct IpRange {
    Ip first;
    unsigned prefix_length = Ip::bit_count;

    /// The range of this length that `ip` is in.
    static IpRange around(Ip ip, unsigned prefix_length);
    [[nodiscard]] bool contains(Ip ip) const;
    auto operator<=>(const IpRange&) const = default;
};

/// What bans and rate limits count as one address: an IPv4 address, or an IPv6 address's whole /64, since
/// every home has one of those and may use any address in it.
IpRange subscriber_range(Ip ip);

/// Parses a range in CIDR notation, such as 203.0.113.0/24, or one address, as its `subscriber_range`.
std::optional<IpRange> parse_ip_range(std::string_view text);
std::string to_string(IpRange range);

/// Whether it names one machine, and so is not a wildcard, multicast or link-local IPv6 address. The last
/// would need an interface as well.
bool is_dialable(Ip ip);
/// Whether it can be reached across the internet, unlike a private, carrier NAT or loopback address.
bool is_public(Ip ip);
/// Whether a socket bound to `bind` can send to the address family of `ip`.
bool can_reach(Ip bind, Ip ip);

} // namespace buckshot
