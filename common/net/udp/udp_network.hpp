#pragma once

#include "common/net/network.hpp"

namespace buckshot {

/// The real network: ENet over UDP, the system's resolver, and the home router.
const Network& udp_network();

} // namespace buckshot
