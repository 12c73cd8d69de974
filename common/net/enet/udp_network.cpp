#include "common/net/enet/udp_network.hpp"

#include "common/base/error.hpp"
#include "common/net/enet/datagram.hpp"
#include "common/net/enet/enet.hpp"
#include "common/net/enet/udp_transport.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace buckshot {
namespace {

class UdpSocket final : public DatagramSocket {
public:
    explicit UdpSocket(Ip bind) {
        const ENetAddress local = to_enet(bind, 0);
        if (enet_socket_bind(handle_, &local) != 0) {
            const std::string reason = std::strerror(errno);
            enet_socket_destroy(handle_);
            throw RuntimeError(fmt::format("cannot use UDP on {}: {}", to_string(bind), reason));
        }
        enet_socket_set_option(handle_, ENET_SOCKOPT_NONBLOCK, 1);
        enet_socket_set_option(handle_, ENET_SOCKOPT_BROADCAST, 1);
    }
    ~UdpSocket() override { enet_socket_destroy(handle_); }

    void send(Datagram datagram) override {
        send_datagram(handle_, to_enet(datagram.address, datagram.port), std::move(datagram.bytes));
    }

    std::optional<Datagram> receive() override {
        Bytes bytes(max_datagram_size);
        ENetBuffer buffer{};
        buffer.data = bytes.data();
        buffer.dataLength = bytes.size();
        ENetAddress sender{};
        const int size = enet_socket_receive(handle_, &sender, &buffer, 1);
        if (size == 0) {
            return std::nullopt;
        }
        bytes.resize(static_cast<std::size_t>(std::max(size, 0)));
        return Datagram{ip_of(sender), sender.port, std::move(bytes)};
    }

private:
    EnetLibrary library_;
    ENetSocket handle_ = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
};

class UdpNetwork final : public Network {
public:
    [[nodiscard]] OpenPort listen(Ip bind, std::uint16_t port, QueryHandler on_query) const override {
        return listen_udp(bind, port, std::move(on_query));
    }
    [[nodiscard]] std::unique_ptr<Transport> connect(const Endpoint& server, Ip bind) const override {
        return connect_udp(server, bind);
    }
    [[nodiscard]] std::unique_ptr<DatagramSocket> open_socket(Ip bind) const override {
        return std::make_unique<UdpSocket>(bind);
    }
};

} // namespace

const Network& udp_network() {
    static const UdpNetwork network;
    return network;
}

} // namespace buckshot
