#include "common/protocol/discovery/lan_discovery.hpp"

#include "common/protocol/wire.hpp"

namespace buckshot {
namespace {

constexpr Duration query_interval = 500ms;
constexpr Duration server_timeout = 4s;
constexpr int max_replies_per_update = 256;

/// A broadcast reaches this machine's own server too. With no network, the only address is loopback.
std::vector<Path> broadcast_paths(std::span<const LocalAddress> addresses, std::uint16_t port) {
    std::vector<Path> paths;
    for (const LocalAddress& each : addresses) {
        paths.push_back(
            {{each.ip.is_loopback() ? each.ip : each.broadcast(), port}, each.ip, each.interface_index});
    }
    return paths;
}

bool is_same_server(const FoundServer& a, const FoundServer& b) {
    return a.id || b.id ? a.id == b.id : a.endpoint == b.endpoint;
}

} // namespace

LanDiscovery::LanDiscovery(const Network& network, Ip bind, std::uint16_t port)
    : LanDiscovery(network, bind, broadcast_paths(network.local_addresses(bind), port)) {}

LanDiscovery::LanDiscovery(const Network& network, Ip bind, std::span<const Path> server)
    : socket_(network.open_socket(bind)), targets_(server.begin(), server.end()) {}

void LanDiscovery::update(Instant now) {
    if (!last_query_ || now - *last_query_ >= query_interval) {
        last_query_ = now;
        for (const Path& target : targets_) {
            socket_->send(target, encode(StatusQuery{to_timestamp(now), true}));
        }
    }
    for (int replies = 0; replies < max_replies_per_update; ++replies) {
        const std::optional<Datagram> datagram = socket_->receive();
        if (!datagram) {
            break;
        }
        handle_reply(*datagram, now);
    }
    std::erase_if(replies_,
                  [now](const auto& entry) { return now - entry.second.last_reply > server_timeout; });
    list_servers();
}

void LanDiscovery::handle_reply(const Datagram& datagram, Instant now) {
    const SocketAddress& sender = datagram.path.remote;
    const std::optional<SearchReply> found = decode<SearchReply>(datagram.bytes);
    const std::optional<StatusReply> reply = found ? found->reply : decode<StatusReply>(datagram.bytes);
    if (reply && is_dialable(sender.ip) && (replies_.size() < max_addresses || replies_.contains(sender))) {
        replies_[sender] = {.endpoint = {to_string(sender.ip), sender.port},
                            .status = reply->status,
                            .compatible = reply->status.protocol == protocol_version,
                            .invite_only = found && found->invite_only,
                            .ping = time_since(reply->timestamp, now),
                            .last_reply = now,
                            .id = found ? std::optional(found->server) : std::nullopt};
    }
}

void LanDiscovery::list_servers() {
    std::vector<FoundServer> listed;
    const auto list_once = [&](const FoundServer& server) {
        const auto is_it = [&server](const FoundServer& other) { return is_same_server(server, other); };
        const auto lowest =
            std::ranges::find_if(replies_, is_it, [](const auto& entry) -> auto& { return entry.second; });
        if (lowest != replies_.end() && std::ranges::none_of(listed, is_it)) {
            listed.push_back(lowest->second);
        }
    };
    std::ranges::for_each(servers_, list_once);
    for (const auto& [address, server] : replies_) {
        list_once(server);
    }
    servers_ = std::move(listed);
}

} // namespace buckshot
