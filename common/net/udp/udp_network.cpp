#include "common/net/udp/udp_network.hpp"

#include "common/net/enet/client_transport.hpp"
#include "common/net/enet/enet_transport.hpp"
#include "common/net/portmap/router_mapper.hpp"
#include "common/net/udp/udp_port.hpp"
#include "common/platform/thread.hpp"

#include <future>

namespace buckshot {

OpenPort UdpNetwork::listen(Ip bind, std::uint16_t port) const {
    return listen_enet(open_udp_port({bind, port}, PortUse::server));
}

std::unique_ptr<Transport> UdpNetwork::connect(std::unique_ptr<ServerLocator> locator, Ip bind) const {
    return make_client_transport(open_udp_port({bind, 0}, PortUse::client), std::move(locator));
}

std::unique_ptr<DatagramSocket> UdpNetwork::open_socket(Ip bind) const {
    return open_udp_port({bind, 0}, PortUse::search);
}

std::vector<LocalAddress> UdpNetwork::local_addresses(Ip bind) const {
    return reachable_addresses(interface_addresses(), bind);
}

HostLookup UdpNetwork::look_up(const std::string& host) const {
    if (const std::vector<Ip> addresses = literal_addresses(host); !addresses.empty()) {
        return [addresses] { return std::optional(addresses); };
    }
    // The thread is detached, so that giving up on a resolver never has to wait for it.
    const auto answer = std::make_shared<std::promise<std::vector<Ip>>>();
    const std::shared_future result = answer->get_future().share();
    run_detached([host, answer] { answer->set_value(look_up_host(host)); });
    return [result] {
        return result.wait_for(0s) == std::future_status::ready ? std::optional(result.get()) : std::nullopt;
    };
}

std::unique_ptr<PortMapper> UdpNetwork::map_port(Ip bind, Port port) const {
    return start_port_mapping(bind, port);
}

const Network& udp_network() {
    static const UdpNetwork network;
    return network;
}

} // namespace buckshot
