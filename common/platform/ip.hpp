#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace buckshot {

/// An IPv4 or IPv6 address. IPv4 is held in its IPv6 form, ::ffff:a.b.c.d, so that one type serves both.
/// The default is ::, which to a socket means every interface.
class Ip {
public:
    using Octets = std::array<std::uint8_t, 16>;
    static constexpr unsigned bit_count = 128;
    /// The length of the ::ffff: before an IPv4 address.
    static constexpr unsigned v4_prefix_length = 96;

    constexpr Ip() = default;
    static constexpr Ip v6(const Octets& octets) {
        Ip ip;
        ip.octets_ = octets;
        return ip;
    }
    /// `bits` has the address's first number in its highest byte.
    static constexpr Ip v4(std::uint32_t bits) {
        const auto byte = [bits](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
        return v6({0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, byte(24), byte(16), byte(8), byte(0)});
    }

    [[nodiscard]] constexpr const Octets& octets() const { return octets_; }
    /// The last 32 bits, which are all of an IPv4 address.
    [[nodiscard]] constexpr std::uint32_t v4_bits() const {
        return std::uint32_t{octets_[12]} << 24U | std::uint32_t{octets_[13]} << 16U |
               std::uint32_t{octets_[14]} << 8U | octets_[15];
    }
    [[nodiscard]] constexpr bool is_v4() const { return *this == v4(v4_bits()); }
    /// Whether it is :: or 0.0.0.0.
    [[nodiscard]] constexpr bool is_unspecified() const { return *this == Ip{} || *this == v4(0); }
    [[nodiscard]] constexpr bool is_loopback() const {
        return is_v4() ? octets_[12] == 127 : *this == v6({0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});
    }

    constexpr auto operator<=>(const Ip&) const = default;

private:
    Octets octets_{};
};

inline constexpr Ip loopback_ip = Ip::v4(0x7F000001);
inline constexpr Ip loopback_ipv6 = Ip::v6({0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});

struct SocketAddress {
    Ip ip;
    std::uint16_t port = 0;

    auto operator<=>(const SocketAddress&) const = default;
};

/// Parses "203.0.113.7", "2001:db8::7" or "[2001:db8::7]".
std::optional<Ip> parse_ip(std::string_view text);
std::string to_string(Ip ip);
/// "203.0.113.7:27616" or "[2001:db8::7]:27616".
std::string to_string(const SocketAddress& address);

/// Asks the system's resolver for a name's addresses of both families, in the order to try them. Returns none
/// if the name is unknown. It can block for a long time.
std::vector<Ip> look_up_host(const std::string& name);

} // namespace buckshot
