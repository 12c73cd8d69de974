#pragma once

#include "common/net/listen_settings.hpp"
#include "common/net/network.hpp"

namespace buckshot::server {

struct OpenPorts {
    OpenPort udp;
    /// Null unless the settings ask for it. It ends the `wait` of the UDP transport when it has an event.
    std::unique_ptr<WebTransport> web;
};

/// Opens a server's UDP port, and for browsers the TCP port with the same number. Throws a RuntimeError if a
/// port cannot be used, or the site cannot be read.
OpenPorts open_ports(const Network& network, const ListenSettings& settings);

} // namespace buckshot::server
