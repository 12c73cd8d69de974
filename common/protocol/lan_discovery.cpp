#include "common/protocol/lan_discovery.hpp"

#include "common/platform/interfaces.hpp"
#include "common/protocol/wire.hpp"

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

LanDiscovery::LanDiscovery(const Network& network, Ip bind, std::uint16_t port)
    : socket_(network.open_socket(bind)), targets_(local_networks(bind)), port_(port) {}

LanDiscovery::LanDiscovery(const Network& network, Ip bind, Ip server, std::uint16_t port)
    : socket_(network.open_socket(bind)), targets_{server}, port_(port) {}

void LanDiscovery::update(Instant now) {
    if (!last_query_ || now - *last_query_ >= query_interval) {
        last_query_ = now;
        for (const Ip target : targets_) {
            socket_->send({target, port_, encode(StatusQuery{to_timestamp(now)})});
        }
    }

    for (int replies = 0; replies < max_replies_per_update; ++replies) {
        const auto datagram = socket_->receive();
        if (!datagram) {
            break;
        }
        if (const auto reply = decode<StatusReply>(datagram->bytes)) {
            add_or_update({.endpoint = {to_string(datagram->address), datagram->port},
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
