#include "common/net/portmap/pcp.hpp"
#include "common/net/portmap/router_client.hpp"
#include "common/platform/udp_socket.hpp"

#include <random>
#include <system_error>
#include <utility>

namespace buckshot::portmap {
namespace {

constexpr std::uint16_t pcp_server_port = 5351;
constexpr std::array<Duration, 2> pcp_waits{250ms, 450ms};

class PcpClient final : public RouterClient {
public:
    PcpClient(const LocalAddress& local, Port port)
        : router_{{local.gateway.value(), pcp_server_port}},
          request_{.inner = {local.ip, port.number}, .outer_port = port.number, .protocol = port.protocol} {
        std::random_device random;
        std::ranges::generate(request_.nonce, [&random] { return static_cast<std::uint8_t>(random()); });
    }

    PortMapping map() override {
        request_.lifetime = lease_time;
        const PortMapping mapping = exchange();
        if (mapping.state == PortMapping::State::mapped) {
            request_.outer_port = mapping.outer.port;
        }
        // PCP tells the outer address only along with a mapping, so a useless one has to be removed too.
        mapped_ = mapped_ || mapping.state == PortMapping::State::mapped ||
                  mapping.state == PortMapping::State::carrier_nat;
        return mapping;
    }

    void unmap() override {
        if (std::exchange(mapped_, false)) {
            request_.lifetime = 0s;
            exchange();
        }
    }

private:
    PortMapping exchange() const {
        try {
            const UdpSocket socket({request_.inner.ip, 0});
            for (const Duration wait : pcp_waits) {
                socket.send(router_, encode_pcp(request_));
                UdpSocket::wait_for_any(std::array{&socket}, wait);
                const std::optional<Datagram> datagram = socket.receive();
                if (const auto mapping = datagram && datagram->path.remote == router_.remote
                                             ? decode_pcp(datagram->bytes, request_)
                                             : std::nullopt) {
                    return *mapping;
                }
            }
        } catch (const std::system_error&) {
            return {PortMapping::State::no_answer}; // The machine no longer has this address.
        }
        return {PortMapping::State::no_answer};
    }

    Path router_;
    PcpRequest request_;
    bool mapped_ = false;
};

} // namespace

std::unique_ptr<RouterClient> pcp_client(const LocalAddress& local, Port port) {
    return std::make_unique<PcpClient>(local, port);
}

} // namespace buckshot::portmap
