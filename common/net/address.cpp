#include "common/net/address.hpp"

#include "common/base/number.hpp"

#include <fmt/format.h>

namespace buckshot {
namespace {

constexpr unsigned subscriber_prefix_length = 64;

constexpr IpRange v4_range(std::uint32_t first, unsigned length) {
    return {Ip::v4(first), Ip::v4_prefix_length + length};
}

constexpr std::array undialable_ranges{
    v4_range(0, 8),
    v4_range(0xE0000000, 3), // Multicast, reserved and broadcast.
    IpRange{Ip{}, Ip::bit_count},
    IpRange{Ip::v6({0xFE, 0x80}), 10},
    IpRange{Ip::v6({0xFF}), 8},
};

constexpr std::array private_v4_ranges{
    v4_range(0x0A000000, 8),  // 10.0.0.0
    v4_range(0x64400000, 10), // 100.64.0.0, behind a carrier's NAT.
    v4_range(0x7F000000, 8),  // 127.0.0.0
    v4_range(0xA9FE0000, 16), // 169.254.0.0
    v4_range(0xAC100000, 12), // 172.16.0.0
    v4_range(0xC0000000, 24), // 192.0.0.0, where IPv4 is carried over a provider's IPv6.
    v4_range(0xC0A80000, 16), // 192.168.0.0
    v4_range(0xC6120000, 15), // 198.18.0.0, which proxies use for their tunnels.
};

constexpr IpRange global_v6_range{Ip::v6({0x20}), 3};

bool is_in_any(std::span<const IpRange> ranges, Ip ip) {
    return std::ranges::any_of(ranges, [ip](const IpRange& range) { return range.contains(ip); });
}

/// How many of an address's 128 bits are left out where it is written.
unsigned unwritten_bits(Ip ip) {
    return ip.is_v4() ? Ip::v4_prefix_length : 0;
}

} // namespace

IpRange IpRange::around(Ip ip, unsigned prefix_length) {
    Ip::Octets octets = ip.octets();
    unsigned bits_left = prefix_length;
    for (std::uint8_t& octet : octets) {
        const unsigned kept = std::min(bits_left, 8U);
        octet &= static_cast<std::uint8_t>(0xFF00U >> kept);
        bits_left -= kept;
    }
    return {Ip::v6(octets), prefix_length};
}

bool IpRange::contains(Ip ip) const {
    return ip.is_v4() == first.is_v4() && around(ip, prefix_length).first == first;
}

IpRange subscriber_range(Ip ip) {
    return IpRange::around(ip, ip.is_v4() ? Ip::bit_count : subscriber_prefix_length);
}

std::optional<IpRange> parse_ip_range(std::string_view text) {
    const std::size_t slash = text.find('/');
    const std::optional<Ip> ip = parse_ip(text.substr(0, slash));
    if (!ip || slash == std::string_view::npos) {
        return ip ? std::optional(subscriber_range(*ip)) : std::nullopt;
    }
    const auto length = parse_decimal<std::uint8_t>(text.substr(slash + 1));
    return length && unwritten_bits(*ip) + *length <= Ip::bit_count
               ? std::optional(IpRange::around(*ip, unwritten_bits(*ip) + *length))
               : std::nullopt;
}

std::string to_string(IpRange range) {
    return range.first.is_v4() && range.prefix_length == Ip::bit_count
               ? to_string(range.first)
               : fmt::format("{}/{}", to_string(range.first),
                             range.prefix_length - unwritten_bits(range.first));
}

bool is_dialable(Ip ip) {
    return !is_in_any(undialable_ranges, ip);
}

bool is_public(Ip ip) {
    return ip.is_v4() ? is_dialable(ip) && !is_in_any(private_v4_ranges, ip) : global_v6_range.contains(ip);
}

bool can_reach(Ip bind, Ip ip) {
    return bind == Ip{} || bind.is_v4() == ip.is_v4();
}

} // namespace buckshot
