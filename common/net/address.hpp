#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace buckshot {

inline constexpr std::uint16_t default_port = 27616;

/// An IPv4 address, with its first number in the highest byte. The default means every interface.
struct Ip {
    std::uint32_t bits = 0;

    [[nodiscard]] bool is_loopback() const { return bits >> 24U == 127; }
    auto operator<=>(const Ip&) const = default;
};

inline constexpr Ip loopback_ip{0x7F000001};

/// The addresses that share their first `prefix_length` bits with `first`, whose other bits are zero.
struct IpRange {
    static constexpr unsigned address_bits = 32;

    Ip first;
    unsigned prefix_length = address_bits;

    [[nodiscard]] bool contains(Ip ip) const;
    bool operator==(const IpRange&) const = default;
};

/// A server's address as the user types it: a host name or IP address, and a port.
struct Endpoint {
    std::string host;
    std::uint16_t port = default_port;

    bool operator==(const Endpoint&) const = default;
};

std::optional<Ip> parse_ip(std::string_view text);
/// Parses one address, or a range in CIDR notation such as 203.0.113.0/24.
std::optional<IpRange> parse_ip_range(std::string_view text);
/// Parses HOST[:PORT], ignoring surrounding spaces. Throws a UsageError that says what is wrong.
Endpoint parse_endpoint(std::string_view text);

std::string to_string(Ip ip);
std::string to_string(IpRange range);
std::string to_string(const Endpoint& endpoint);

/// The addresses at which others can reach a server bound to `bind`, the likeliest first. Never empty.
std::vector<Ip> reachable_addresses(Ip bind);

/// A server's network settings.
struct ListenSettings {
    std::string name = "Spider Buckshot";
    Ip bind;
    std::uint16_t port = default_port; ///< 0 picks any free port.
    int max_players = 8;
    std::string password;
};

} // namespace buckshot
