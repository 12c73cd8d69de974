#pragma once

#include "common/net/endpoint.hpp"
#include "common/net/network.hpp"
#include "common/protocol/messages.hpp"

#include <map>

namespace buckshot {

struct FoundServer {
    Endpoint endpoint;
    ServerStatus status;
    bool compatible = false; ///< Whether the server uses this program's protocol version.
    bool invite_only = false;
    Milliseconds ping{};
    Instant last_reply;
    std::optional<ServerId> id; ///< Older servers have none.
};

/// Sends status queries periodically, and lists the servers that have replied recently.
class LanDiscovery {
public:
    static constexpr std::size_t max_addresses = 256;

    /// Searches the local networks, or only this machine if `bind` is a loopback address.
    /// Throws a RuntimeError if the socket cannot be opened.
    LanDiscovery(const Network& network, Ip bind, std::uint16_t port);
    /// Queries a single server, at each of its addresses.
    LanDiscovery(const Network& network, Ip bind, std::span<const Path> server);

    /// Never blocks.
    void update(Instant now);
    /// In the order that they were found. One that answers at several addresses is listed once, at the lowest
    /// of them. That is an IPv4 address if it has any.
    [[nodiscard]] std::span<const FoundServer> servers() const { return servers_; }

private:
    void handle_reply(const Datagram& datagram, Instant now);
    void list_servers();

    std::unique_ptr<DatagramSocket> socket_;
    std::vector<Path> targets_;
    std::optional<Instant> last_query_;
    std::map<SocketAddress, FoundServer> replies_; ///< The latest from each address.
    std::vector<FoundServer> servers_;
};

} // namespace buckshot
