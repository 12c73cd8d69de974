#pragma once

#include "common/net/network.hpp"

namespace buckshot {

/// The real network: UDP, using ENet.
const Network& udp_network();

} // namespace buckshot
