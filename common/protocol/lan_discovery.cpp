#include "common/protocol/lan_discovery.hpp"

#include "common/base/error.hpp"
#include "common/net/enet/datagram.hpp"
#include "common/net/enet/enet.hpp"
#include "common/platform/interfaces.hpp"
#include "common/protocol/wire.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <cstring>

namespace buckshot {
namespace {

constexpr Duration query_interval = 500ms;
constexpr Duration server_timeout = 4s;
constexpr int max_replies_per_update = 256;

std::vector<Ip> local_networks(Ip bind) {
    if (bind.is_loopback()) {
        return {bind};
    }
    std::vector<Ip> targets;
    for (const Interface& interface : network_interfaces()) {
        if (bind == Ip{} || bind == Ip{interface.address}) {
            targets.push_back(Ip{interface.broadcast});
        }
    }
    // A broadcast reaches this machine's own server too, if there is a network at all.
    return targets.empty() ? std::vector{loopback_ip} : targets;
}

} // namespace

struct LanDiscovery::Socket {
    EnetLibrary library;
    ENetSocket handle = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);

    Socket() = default;
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    ~Socket() { enet_socket_destroy(handle); }
};

LanDiscovery::LanDiscovery(Ip bind, std::uint16_t port) : LanDiscovery(bind, Ip{}, port) {
    targets_ = local_networks(bind);
    enet_socket_set_option(socket_->handle, ENET_SOCKOPT_BROADCAST, 1);
}

LanDiscovery::LanDiscovery(Ip bind, Ip server, std::uint16_t port)
    : socket_(std::make_unique<Socket>()), targets_{server}, port_(port) {
    const ENetAddress local = to_enet(bind, 0);
    if (enet_socket_bind(socket_->handle, &local) != 0) {
        throw RuntimeError(fmt::format("cannot use UDP on {}: {}", to_string(bind), std::strerror(errno)));
    }
    enet_socket_set_option(socket_->handle, ENET_SOCKOPT_NONBLOCK, 1);
}

LanDiscovery::~LanDiscovery() = default;

void LanDiscovery::update(Instant now) {
    if (!last_query_ || now - *last_query_ >= query_interval) {
        last_query_ = now;
        for (const Ip target : targets_) {
            send_datagram(socket_->handle, to_enet(target, port_), encode(StatusQuery{to_timestamp(now)}));
        }
    }
    std::array<std::uint8_t, max_datagram_size> datagram{};
    ENetBuffer buffer{};
    buffer.data = datagram.data();
    buffer.dataLength = datagram.size();
    for (int replies = 0; replies < max_replies_per_update; ++replies) {
        ENetAddress sender{};
        const int size = enet_socket_receive(socket_->handle, &sender, &buffer, 1);
        if (size == 0) {
            break;
        }
        const auto length = static_cast<std::size_t>(std::max(size, 0));
        if (const auto reply = decode<StatusReply>(ByteView(datagram).first(length))) {
            add_or_update({.endpoint = {to_string(ip_of(sender)), sender.port},
                           .status = reply->status,
                           .compatible = reply->status.protocol == protocol_version,
                           .ping = time_since(reply->timestamp, now),
                           .last_reply = now});
        }
    }
    std::erase_if(servers_,
                  [now](const FoundServer& server) { return now - server.last_reply > server_timeout; });
}

void LanDiscovery::add_or_update(const FoundServer& server) {
    if (const auto known = std::ranges::find(servers_, server.endpoint, &FoundServer::endpoint);
        known != servers_.end()) {
        *known = server;
    } else if (servers_.size() < max_servers) {
        servers_.push_back(server);
    }
}

} // namespace buckshot
