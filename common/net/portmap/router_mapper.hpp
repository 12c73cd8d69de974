#pragma once

#include "common/net/port_mapper.hpp"

#include <memory>

namespace buckshot {

/// Asks the router of the default IPv4 route to forward a port: by NAT-PMP, else PCP, else UPnP.
///
/// The libraries block, so a thread of its own does the asking. It renews the mapping every 20 s, which also
/// brings it back after the router restarts, and without one it keeps asking, less and less often. The thread
/// is detached, so that a router that hangs cannot keep the program from exiting.
std::unique_ptr<PortMapper> start_port_mapping(Ip bind, Port port);

} // namespace buckshot
