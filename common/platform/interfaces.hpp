#pragma once

#include "common/net/address.hpp"

namespace buckshot {

struct Interface {
    Ip address;
    Ip broadcast;
};

/// This machine's working IPv4 interfaces, less loopback.
std::vector<Interface> network_interfaces();

} // namespace buckshot
