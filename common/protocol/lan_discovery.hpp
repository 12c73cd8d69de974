#pragma once

#include "common/base/time.hpp"
#include "common/net/address.hpp"
#include "common/net/network.hpp"
#include "common/protocol/lobby.hpp"

#include <memory>
#include <span>

namespace buckshot {

struct FoundServer {
    Endpoint endpoint;
    ServerStatus status;
    bool compatible = false; ///< Whether the server uses this program's protocol version.
    Milliseconds ping{};
    Instant last_reply;
};

/// Sends status queries periodically, and lists the servers that have replied recently.
class LanDiscovery {
public:
    static constexpr std::size_t max_servers = 64;

    /// Searches the local network, or only this machine if `bind` is a loopback address.
    /// Throws a RuntimeError if the socket cannot be opened.
    LanDiscovery(const Network& network, Ip bind, std::uint16_t port);
    /// Queries a single server.
    LanDiscovery(const Network& network, Ip bind, Ip server, std::uint16_t port);

    /// Never blocks.
    void update(Instant now);
    [[nodiscard]] std::span<const FoundServer> servers() const { return servers_; }

private:
    void add_or_update(const FoundServer& server);

    std::unique_ptr<DatagramSocket> socket_;
    std::vector<Ip> targets_;
    std::uint16_t port_;
    std::optional<Instant> last_query_;
    std::vector<FoundServer> servers_;
};

} // namespace buckshot
