#include "common/nat/stun_client.hpp"

namespace buckshot {
namespace {

/// When a request is sent, from the start of a round, until it is answered.
constexpr std::array<Duration, 3> stun_send_times{0ms, 500ms, 1500ms};
/// How long to wait for the other servers once one has answered, and how long for any at all.
constexpr Duration settle_time_with_answer = 1s;
constexpr Duration settle_time = 3s;
constexpr int max_silent_rounds = 4;
/// A server that gives no answers has its name looked up again this often. The machine may have been offline.
constexpr Duration lookup_interval = 60s;

} // namespace

StunClient::StunClient(const Network& network, std::span<const Endpoint> servers, Ip bind)
    : network_(network), bind_(bind) {
    for (const Endpoint& endpoint : servers) {
        if (!bind.is_loopback() || !literal_addresses(endpoint.host).empty()) {
            servers_.push_back({endpoint});
        }
    }
}

void StunClient::update(DatagramSocket& socket, std::optional<Ip> own_v6, Instant now) {
    started_ = started_.value_or(now);
    for (Server& server : servers_) {
        resolve(server, own_v6.has_value(), now);
        for (Query& query : server.queries) {
            send_if_due(query, socket, own_v6, now);
        }
    }
    conclude(socket.port(), now - *started_);
}

void StunClient::receive(const Datagram& datagram) {
    for (Server& server : servers_) {
        for (Query& query : server.queries) {
            const auto mapped = datagram.path.remote == query.server
                                    ? stun::mapped_address(datagram.bytes, query.id)
                                    : std::nullopt;
            if (mapped && mapped->ip.is_v4() == query.server.ip.is_v4()) {
                query.mapped = mapped;
                query.answered = true;
            }
        }
    }
}

void StunClient::resolve(Server& server, bool has_v6, Instant now) const {
    const bool silent =
        std::ranges::none_of(server.queries, [](const Query& query) { return query.mapped.has_value(); });
    if (!server.lookup && (!server.looked_up || (silent && now - *server.looked_up >= lookup_interval))) {
        server.looked_up = now;
        server.lookup = network_.look_up(server.endpoint.host);
    }
    const std::optional<std::vector<Ip>> addresses = server.lookup ? server.lookup() : std::nullopt;
    if (!addresses) {
        return;
    }
    server.lookup = nullptr;
    server.queries.clear();
    for (const bool v4 : {true, false}) {
        const auto ip = std::ranges::find(*addresses, v4, &Ip::is_v4);
        if (ip != addresses->end() && can_reach(bind_, *ip) && (v4 || has_v6)) {
            server.queries.push_back({.server = {*ip, server.endpoint.port}, .round_began = now});
        }
    }
}

void StunClient::send_if_due(Query& query, DatagramSocket& socket, std::optional<Ip> own_v6, Instant now) {
    if (now - query.round_began >= refresh_interval) {
        const int silent_rounds = query.answered ? 0 : query.silent_rounds + 1;
        query = {.server = query.server,
                 .round_began = now,
                 .mapped = silent_rounds < max_silent_rounds ? query.mapped : std::nullopt,
                 .silent_rounds = std::min(silent_rounds, max_silent_rounds)};
    }
    if (query.sent == 0) {
        randomize(query.id);
    }
    if (!query.answered && query.sent < stun_send_times.size() &&
        now - query.round_began >= stun_send_times[query.sent]) {
        ++query.sent;
        socket.send({query.server, query.server.ip.is_v4() ? Ip{} : own_v6.value_or(Ip{})},
                    stun::binding_request(query.id));
    }
}

void StunClient::conclude(std::uint16_t own_port, Duration running_for) {
    StunResult result;
    bool all_answered = true;
    bool confirmed = false;
    for (const Server& server : servers_) {
        all_answered = all_answered && !server.lookup;
        for (const Query& query : server.queries) {
            all_answered = all_answered && query.mapped;
            std::optional<SocketAddress>& first = query.server.ip.is_v4() ? result.v4 : result.v6;
            if (query.mapped && first && query.server.ip.is_v4()) {
                confirmed = true;
                result.nat = query.mapped == first ? result.nat : NatKind::symmetric;
            }
            first = first ? first : query.mapped;
        }
    }
    if (result.v4 && !confirmed && result.v4->port != own_port) {
        result.nat = NatKind::probably_symmetric;
    }
    result.settled =
        result_.settled || all_answered || running_for >= (result.v4 ? settle_time_with_answer : settle_time);
    result_ = result;
}

} // namespace buckshot
