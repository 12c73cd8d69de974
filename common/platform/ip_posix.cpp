#include "common/base/number.hpp"
#include "common/platform/sockaddr_posix.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netdb.h>

#include <memory>

namespace buckshot {
namespace {

/// Unlike inet_pton, this reads "192.168.001.020", as some routers print it.
std::optional<Ip> parse_ipv4(std::string_view text) {
    std::uint32_t bits = 0;
    for (int dots_left = 3; dots_left >= 0; --dots_left) {
        const std::size_t end = dots_left > 0 ? text.find('.') : text.size();
        const auto number = parse_decimal<std::uint8_t>(text.substr(0, end));
        if (end == std::string_view::npos || !number) {
            return std::nullopt;
        }
        bits = bits << 8U | *number;
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return Ip::v4(bits);
}

} // namespace

std::optional<Ip> parse_ip(std::string_view text) {
    if (text.starts_with('[') && text.ends_with(']')) {
        text = text.substr(1, text.size() - 2);
    }
    in6_addr v6{};
    const bool is_v6 =
        text.find('\0') == std::string_view::npos && inet_pton(AF_INET6, std::string(text).c_str(), &v6) == 1;
    return is_v6 ? from_posix(v6) : parse_ipv4(text);
}

std::string to_string(Ip ip) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    const std::span octets = std::span(ip.octets()).last(ip.is_v4() ? sizeof(in_addr) : sizeof(in6_addr));
    return inet_ntop(ip.is_v4() ? AF_INET : AF_INET6, octets.data(), text.data(), text.size());
}

std::string to_string(const SocketAddress& address) {
    return address.ip.is_v4() ? fmt::format("{}:{}", to_string(address.ip), address.port)
                              : fmt::format("[{}]:{}", to_string(address.ip), address.port);
}

std::vector<Ip> look_up_host(const std::string& name) {
    addrinfo hints{};
    hints.ai_socktype = SOCK_DGRAM;
    addrinfo* first = nullptr;
    if (getaddrinfo(name.c_str(), nullptr, &hints, &first) != 0) {
        return {};
    }
    const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owner(first, freeaddrinfo);
    std::vector<Ip> addresses;
    for (const addrinfo* entry = first; entry != nullptr; entry = entry->ai_next) {
        if (const Ip ip = from_posix(entry->ai_addr).ip; std::ranges::count(addresses, ip) == 0) {
            addresses.push_back(ip);
        }
    }
    return addresses;
}

} // namespace buckshot
