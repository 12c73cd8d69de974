#include "common/net/udp/udp_network.hpp"

#include "common/net/enet/client_transport.hpp"
#include "common/net/enet/enet_transport.hpp"
#include "common/net/portmap/router_mapper.hpp"
#include "common/net/udp/udp_port.hpp"
#include "common/platform/thread.hpp"

#include <future>

namespace buckshot {
namespace {

class UdpNetwork final : public Network {
public:
    [[nodiscard]] OpenPort listen(Ip bind, std::uint16_t port) const override {
        return listen_enet(open_udp_port({bind, port}, PortUse::server));
    }

    [[nodiscard]] std::unique_ptr<Transport> connect(std::unique_ptr<ServerLocator> locator,
                                                     Ip bind) const override {
        return make_client_transport(open_udp_port({bind, 0}, PortUse::client), std::move(locator));
    }

    [[nodiscard]] std::unique_ptr<DatagramSocket> open_socket(Ip bind) const override {
        return open_udp_port({bind, 0}, PortUse::search);
    }

    [[nodiscard]] std::vector<LocalAddress> local_addresses(Ip bind) const override {
        return reachable_addresses(interface_addresses(), bind);
    }

    [[nodiscard]] HostLookup look_up(const std::string& host) const override {
        if (const std::vector<Ip> addresses = literal_addresses(host); !addresses.empty()) {
            return [addresses] { return std::optional(addresses); };
        }
        // The thread is detached, so that giving up on a resolver never has to wait for it.
        const auto answer = std::make_shared<std::promise<std::vector<Ip>>>();
        const std::shared_future result = answer->get_future().share();
        run_detached([host, answer] { answer->set_value(look_up_host(host)); });
        return [result] {
            return result.wait_for(0s) == std::future_status::ready ? std::optional(result.get())
                                                                    : std::nullopt;
        };
    }

    [[nodiscard]] std::unique_ptr<PortMapper> map_port(Ip bind, std::uint16_t port) const override {
        return start_port_mapping(bind, port);
    }
};

} // namespace

const Network& udp_network() {
    static const UdpNetwork network;
    return network;
}

} // namespace buckshot
