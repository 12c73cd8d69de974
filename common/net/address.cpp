#include "common/net/address.hpp"

#include "common/base/error.hpp"
#include "common/base/number.hpp"
#include "common/base/utf8.hpp"
#include "common/platform/interfaces.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace buckshot {
namespace {

constexpr std::size_t max_host_length = 253;

std::optional<unsigned> parse_up_to(std::string_view text, unsigned max) {
    const auto number = parse_decimal<unsigned>(text);
    return number && *number <= max ? number : std::nullopt;
}

Ip keep_prefix(Ip ip, unsigned length) {
    return {length == 0 ? 0 : ip.bits & UINT32_MAX << (IpRange::address_bits - length)};
}

bool is_host_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '.' ||
           c == '-' || c == '_';
}

void check_host(std::string_view host) {
    if (host.empty()) {
        throw UsageError("the address is empty");
    }
    const std::string shown = clean_text(host, 40);
    if (host.find_first_not_of("0123456789.") == std::string_view::npos && !parse_ip(host)) {
        throw UsageError(fmt::format("\"{}\" is not four numbers from 0 to 255", shown));
    }
    if (host.size() > max_host_length || !std::ranges::all_of(host, is_host_character)) {
        throw UsageError(fmt::format("\"{}\" is neither a host name nor an IPv4 address", shown));
    }
}

} // namespace

std::optional<Ip> parse_ip(std::string_view text) {
    Ip ip;
    for (int dots_left = 3; dots_left >= 0; --dots_left) {
        const std::size_t end = dots_left > 0 ? text.find('.') : text.size();
        const auto number = parse_up_to(text.substr(0, end), 255);
        if (end == std::string_view::npos || !number) {
            return std::nullopt;
        }
        ip.bits = ip.bits << 8U | *number;
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return ip;
}

bool IpRange::contains(Ip ip) const {
    return keep_prefix(ip, prefix_length) == first;
}

std::optional<IpRange> parse_ip_range(std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto ip = parse_ip(text.substr(0, slash));
    const auto length = slash == std::string_view::npos
                            ? IpRange::address_bits
                            : parse_up_to(text.substr(slash + 1), IpRange::address_bits);
    return ip && length ? std::optional(IpRange{keep_prefix(*ip, *length), *length}) : std::nullopt;
}

Endpoint parse_endpoint(std::string_view text) {
    text = trim(text);
    if (text.starts_with('[') || std::ranges::count(text, ':') > 1) {
        throw UsageError("IPv6 addresses are not supported; use an IPv4 address or a host name");
    }
    const std::size_t colon = text.find(':');
    Endpoint endpoint{std::string(trim(text.substr(0, colon)))};
    check_host(endpoint.host);
    if (colon != std::string_view::npos) {
        const std::string_view digits = trim(text.substr(colon + 1));
        endpoint.port = static_cast<std::uint16_t>(parse_up_to(digits, 65535).value_or(0));
        if (endpoint.port == 0) {
            throw UsageError(
                fmt::format("the port must be from 1 to 65535, not \"{}\"", clean_text(digits, 12)));
        }
    }
    return endpoint;
}

std::string to_string(Ip ip) {
    return fmt::format("{}.{}.{}.{}", ip.bits >> 24U, ip.bits >> 16U & 255U, ip.bits >> 8U & 255U,
                       ip.bits & 255U);
}

std::string to_string(IpRange range) {
    return range.prefix_length == IpRange::address_bits
               ? to_string(range.first)
               : fmt::format("{}/{}", to_string(range.first), range.prefix_length);
}

std::string to_string(const Endpoint& endpoint) {
    return fmt::format("{}:{}", endpoint.host, endpoint.port);
}

std::vector<Ip> reachable_addresses(Ip bind) {
    if (bind != Ip{}) {
        return {bind};
    }
    std::vector<Ip> addresses;
    for (const Interface& interface : network_interfaces()) {
        addresses.push_back(Ip{interface.address});
    }
    return addresses.empty() ? std::vector{loopback_ip} : addresses;
}

} // namespace buckshot
