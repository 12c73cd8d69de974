#pragma once

#include "common/net/network.hpp"

namespace buckshot {

/// UDP, through ENet.
const Network& udp_network();

} // namespace buckshot
