#pragma once

#include "common/base/error.hpp"
#include "common/net/local_addresses.hpp"
#include "common/net/port_mapper.hpp"
#include "common/net/server_locator.hpp"
#include "common/net/site.hpp"
#include "common/net/web_transport.hpp"

#include <functional>
#include <memory>

namespace buckshot {

class PageNetwork;

/// A server's transport, and the port that it is bound to.
struct OpenPort {
    std::unique_ptr<Transport> transport;
    std::uint16_t port = 0;
    /// The same port, for datagrams that are not part of a connection. They arrive as `transport` is polled,
    /// and this lives as long as it does.
    DatagramSocket* connectionless = nullptr;
};

/// A look-up of a host name that runs in the background. It returns nothing until it has finished, and then
/// the host's addresses, of which an unknown host has none.
using HostLookup = std::function<std::optional<std::vector<Ip>>()>;

/// Everything that the game asks of the machine's network. Only a program's top layer chooses the
/// implementation, and passes it down. If an address or port cannot be used, a function throws a RuntimeError
/// that names it.
///
/// A `bind` of :: means every interface in both families, and 0.0.0.0 every interface in IPv4.
class Network {
public:
    Network() = default;
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    virtual ~Network() = default;

    /// Creates a server's transport. Port 0 picks any free port.
    [[nodiscard]] virtual OpenPort listen(Ip bind, std::uint16_t port) const = 0;
    /// Creates a server's transport for browsers, which also serves them `site`.
    [[nodiscard]] virtual std::unique_ptr<WebTransport> listen_web(const Site& /*site*/,
                                                                   const WebSettings& /*settings*/) const {
        throw RuntimeError("this program cannot serve browsers");
    }
    /// Creates a client's transport, which connects to wherever `locator` finds the server.
    [[nodiscard]] virtual std::unique_ptr<Transport> connect(std::unique_ptr<ServerLocator> locator,
                                                             Ip bind) const = 0;
    /// Opens a socket that can broadcast, on any free port.
    [[nodiscard]] virtual std::unique_ptr<DatagramSocket> open_socket(Ip bind) const = 0;

    /// See `reachable_addresses`.
    [[nodiscard]] virtual std::vector<LocalAddress> local_addresses(Ip bind) const = 0;
    /// An IP address or "localhost" needs no resolver, and is ready at once.
    [[nodiscard]] virtual HostLookup look_up(const std::string& host) const = 0;
    [[nodiscard]] virtual std::unique_ptr<PortMapper> map_port(Ip bind, Port port) const = 0;

    /// Null except in a web page, where this is all the network that there is, and the functions above throw.
    [[nodiscard]] virtual const PageNetwork* page() const { return nullptr; }
};

/// The addresses of a host that is an IP address or "localhost", and none for any other.
inline std::vector<Ip> literal_addresses(const std::string& host) {
    if (const std::optional<Ip> ip = parse_ip(host)) {
        return {*ip};
    }
    return host == "localhost" ? std::vector{loopback_ip, loopback_ipv6} : std::vector<Ip>{};
}

} // namespace buckshot
