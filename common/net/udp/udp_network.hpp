#pragma once

#include "common/net/network.hpp"

namespace buckshot {

/// The real network: ENet over UDP, the system's resolver, and the home router.
class UdpNetwork : public Network {
public:
    [[nodiscard]] OpenPort listen(Ip bind, std::uint16_t port) const override;
    [[nodiscard]] std::unique_ptr<Transport> connect(std::unique_ptr<ServerLocator> locator,
                                                     Ip bind) const override;
    [[nodiscard]] std::unique_ptr<DatagramSocket> open_socket(Ip bind) const override;
    [[nodiscard]] std::vector<LocalAddress> local_addresses(Ip bind) const override;
    [[nodiscard]] HostLookup look_up(const std::string& host) const override;
    [[nodiscard]] std::unique_ptr<PortMapper> map_port(Ip bind, Port port) const override;
};

const Network& udp_network();

} // namespace buckshot
