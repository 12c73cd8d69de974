#pragma once

#include "common/net/network.hpp"

namespace buckshot {

/// `udp_network`, and a web server as well. It is apart so that only the programs that host link Boost.Beast.
const Network& web_network();

} // namespace buckshot
