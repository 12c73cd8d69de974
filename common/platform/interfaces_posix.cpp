#include "common/platform/interfaces.hpp"
#include "common/platform/sockaddr_posix.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <fstream>
#include <map>
#include <memory>
#include <sstream>

// getifaddrs gives neither the routes nor the state of an IPv6 address. Linux has both in /proc. Without it,
// no interface has a gateway and no address is temporary.

namespace buckshot {
namespace {

constexpr unsigned ipv6_temporary = 0x01;
constexpr unsigned ipv6_duplicate_or_deprecated = 0x08 | 0x20;

struct DefaultRoute {
    std::string interface_name;
    Ip gateway;
    unsigned metric = 0;
};

std::optional<DefaultRoute> default_route() {
    std::optional<DefaultRoute> best;
    std::ifstream table("/proc/self/net/route");
    for (std::string line; std::getline(table, line);) {
        DefaultRoute route;
        in_addr gateway{};
        unsigned mask = 0;
        std::string skipped;
        std::istringstream row(line);
        row >> route.interface_name >> skipped >> std::hex >> gateway.s_addr >> skipped >> skipped >>
            skipped >> std::dec >> route.metric >> std::hex >> mask;
        if (row && mask == 0 && (!best || route.metric < best->metric)) {
            route.gateway = from_posix(gateway);
            best = route;
        }
    }
    return best;
}

/// The flags of each IPv6 address, by its 32 hexadecimal digits.
std::map<std::string, unsigned> ipv6_flags() {
    std::map<std::string, unsigned> flags;
    std::ifstream table("/proc/self/net/if_inet6");
    for (std::string digits, skipped; table >> digits >> skipped >> skipped >> skipped;) {
        table >> std::hex >> flags[digits] >> skipped;
    }
    return flags;
}

unsigned prefix_length_of(Ip mask) {
    int length = 0;
    for (const std::uint8_t octet : mask.octets()) {
        length += std::popcount(octet);
    }
    return static_cast<unsigned>(mask.is_v4() ? int{Ip::v4_prefix_length} + std::popcount(mask.v4_bits())
                                              : length);
}

bool is_usable(const ifaddrs& entry) {
    return (entry.ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING && entry.ifa_addr != nullptr &&
           entry.ifa_netmask != nullptr &&
           (entry.ifa_addr->sa_family == AF_INET || entry.ifa_addr->sa_family == AF_INET6);
}

} // namespace

std::vector<InterfaceAddress> interface_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
    const std::optional<DefaultRoute> route = default_route();
    std::map<std::string, unsigned> flags_by_address = ipv6_flags();
    std::vector<InterfaceAddress> addresses;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        if (!is_usable(*entry)) {
            continue;
        }
        const Ip ip = from_posix(entry->ifa_addr).ip;
        const unsigned flags = flags_by_address[fmt::format("{:02x}", fmt::join(ip.octets(), ""))];
        if ((flags & ipv6_duplicate_or_deprecated) == 0) {
            const bool has_default_route = route && route->interface_name == entry->ifa_name;
            addresses.push_back({.interface_name = entry->ifa_name,
                                 .ip = ip,
                                 .prefix_length = prefix_length_of(from_posix(entry->ifa_netmask).ip),
                                 .gateway = has_default_route ? std::optional(route->gateway) : std::nullopt,
                                 .interface_index = if_nametoindex(entry->ifa_name),
                                 .point_to_point = (entry->ifa_flags & IFF_POINTOPOINT) != 0,
                                 .temporary = (flags & ipv6_temporary) != 0});
        }
    }
    return addresses;
}

} // namespace buckshot
