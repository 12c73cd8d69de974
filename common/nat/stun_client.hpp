#pragma once

#include "common/nat/stun.hpp"
#include "common/net/endpoint.hpp"
#include "common/net/network.hpp"
#include "common/protocol/invite/invite.hpp"

namespace buckshot {

/// How a port looks from the internet.
struct StunResult {
    bool settled = false; ///< The servers have answered, or have had their time to.
    std::optional<SocketAddress> v4;
    std::optional<SocketAddress> v6;
    NatKind nat = NatKind::ordinary;

    bool operator==(const StunResult&) const = default;
};

/// Learns a port's public addresses by asking STUN servers from that very port, since a router gives each of
/// a machine's ports its own outer port. It asks again every 15 s, because the router forgets one that has
/// been quiet for half a minute. Nothing here blocks.
class StunClient {
public:
    static constexpr Duration refresh_interval = 15s;

    /// `network` must outlive the client. With a loopback `bind`, no name is looked up.
    StunClient(const Network& network, std::span<const Endpoint> servers, Ip bind);

    /// `own_v6` is the IPv6 address to ask from. Without one, only IPv4 is asked about.
    void update(DatagramSocket& socket, std::optional<Ip> own_v6, Instant now);
    /// Ignores any datagram but an answer to its latest request.
    void receive(const Datagram& datagram);
    [[nodiscard]] const StunResult& result() const { return result_; }

private:
    /// The question to one server in one address family.
    struct Query {
        SocketAddress server;
        stun::TransactionId id{};
        Instant round_began{};
        std::size_t sent = 0; ///< In this round.
        bool answered = false;
        std::optional<SocketAddress> mapped{}; ///< The latest answer, unless several rounds have had none.
        int silent_rounds = 0;
    };
    struct Server {
        Endpoint endpoint;
        HostLookup lookup{}; ///< Set while one is running.
        std::optional<Instant> looked_up{};
        std::vector<Query> queries{};
    };

    void resolve(Server& server, bool has_v6, Instant now) const;
    static void send_if_due(Query& query, DatagramSocket& socket, std::optional<Ip> own_v6, Instant now);
    void conclude(std::uint16_t own_port, Duration running_for);

    const Network& network_;
    Ip bind_;
    std::vector<Server> servers_;
    std::optional<Instant> started_;
    StunResult result_;
};

} // namespace buckshot
