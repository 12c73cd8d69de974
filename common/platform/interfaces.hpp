#pragma once

#include <vector>

namespace buckshot {

/// Addresses are IPv4, with their first number in the highest byte.
struct Interface {
    std::uint32_t address = 0;
    std::uint32_t broadcast = 0;
};

/// This machine's working IPv4 interfaces, less loopback.
std::vector<Interface> network_interfaces();

} // namespace buckshot
