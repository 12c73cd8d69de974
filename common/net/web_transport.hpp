#pragma once

#include "common/net/transport.hpp"

#include <functional>

namespace buckshot {

/// What the page reads from /server.json, before it connects.
struct ServerInfo {
    std::string version;
    int protocol = 0;
    std::string name;
};

struct WebSettings {
    SocketAddress bind;
    std::vector<IpRange> trusted_proxies{};
    ServerInfo info{};
    /// Called on the web server's thread when there is something new to poll.
    std::function<void()> wake = [] {};
};

/// A server's transport for browsers. It serves the site over HTTP, and each WebSocket at /play is a peer.
class WebTransport : public Transport {
public:
    [[nodiscard]] virtual std::uint16_t port() const = 0;
    virtual void set_server_name(const std::string& name) = 0;
};

} // namespace buckshot
