#pragma once

#include "common/platform/ip.hpp"

namespace buckshot {

/// One address of one of this machine's network interfaces.
struct InterfaceAddress {
    std::string interface_name;
    Ip ip;
    unsigned prefix_length = Ip::bit_count; ///< Of the subnet, out of 128 bits for IPv4 too.
    /// The router, if this is the interface of the default IPv4 route. 0.0.0.0 on a link that has none.
    std::optional<Ip> gateway{};
    unsigned interface_index = 0;
    bool point_to_point = false;
    bool temporary = false; ///< An IPv6 privacy address, which is replaced about once a day.
};

/// The addresses of this machine's running interfaces, except loopback and those that are being phased out.
std::vector<InterfaceAddress> interface_addresses();

} // namespace buckshot
