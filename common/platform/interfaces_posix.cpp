#include "common/platform/interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <memory>

namespace buckshot {
namespace {

std::uint32_t bits_of(const sockaddr* address) {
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
        const bool working = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (working && entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET) {
            const std::uint32_t address = bits_of(entry->ifa_addr);
            interfaces.push_back({address, address | ~bits_of(entry->ifa_netmask)});
        }
    }
    return interfaces;
}

} // namespace buckshot
