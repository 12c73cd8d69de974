#include "common/platform/interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <memory>

namespace buckshot {
namespace {

std::uint32_t host_order_ip(const sockaddr* address) {
    return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

} // namespace

std::vector<Interface> network_interfaces() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
    std::vector<Interface> interfaces;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const bool usable = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (usable && entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET) {
            const std::uint32_t address = host_order_ip(entry->ifa_addr);
            interfaces.push_back({address, address | ~host_order_ip(entry->ifa_netmask)});
        }
    }
    return interfaces;
}

} // namespace buckshot
