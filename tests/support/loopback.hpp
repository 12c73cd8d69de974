#pragma once

#include "client/net/join_target.hpp"
#include "common/net/udp/udp_network.hpp"

namespace buckshot {

/// A client's transport to a server on this machine.
inline std::unique_ptr<Transport> connect_udp(const Endpoint& server, Ip bind) {
    return dial(udp_network(), server, {.bind = bind}, "");
}

/// A server's transport on a free port of 127.0.0.1.
inline OpenPort listen_on_loopback() {
    return udp_network().listen(loopback_ip, 0);
}

inline Ip ip_of(std::string_view text) {
    return parse_ip(text).value();
}

} // namespace buckshot
