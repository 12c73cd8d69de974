#pragma once

#include <cstdint>
#include <vector>

namespace buckshot {

/// A network interface. Addresses are IPv4 in host byte order (first octet in the highest byte).
struct Interface {
    std::uint32_t address = 0;
    std::uint32_t broadcast = 0;
};

/// This machine's running IPv4 interfaces, except loopback.
std::vector<Interface> network_interfaces();

} // namespace buckshot
