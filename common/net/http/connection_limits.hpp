#pragma once

#include "common/base/token_bucket.hpp"
#include "common/net/transport.hpp"

#include <map>

namespace buckshot::http {

/// Decides which TCP connections a web server keeps, in total and for each address. An IPv6 /64 is one
/// address.
///
/// Refusing newcomers at a limit would let anyone lock the server by opening connections and saying nothing
/// (Slowloris). So a newcomer takes the place of another connection where that is fair:
///
/// - At its address's limit, of that address's longest idle one. With none idle, it is refused.
/// - At the total limit, of one from the address that has the most: an idle one, or else the oldest.
///
/// WebSockets are counted apart, and never give way.
///
/// Cost: a scan of the connections for each call.
class ConnectionLimits {
public:
    /// A browser opens up to six, and sixteen players may be behind one router.
    static constexpr std::size_t max_http_per_address = 128;
    /// With the WebSockets and ENet's sockets, this stays within the usual limit of 1,024 open files.
    static constexpr std::size_t max_http = 384;
    /// The same as for ENet's peers.
    static constexpr std::size_t max_websockets_per_address = 40;
    static constexpr std::size_t max_websockets = 96;

    /// Counts a new, idle connection. A trusted proxy's has no `address`, as it may be for anyone. Returns
    /// the connection to close, if any, which is `id` itself if there is no room. That one is not counted.
    [[nodiscard]] std::optional<PeerId> add(PeerId id, std::optional<Ip> address);
    void remove(PeerId id);

    /// Marks a connection as busy with a request from `client`. Returns false if that address has too many.
    [[nodiscard]] bool begin_request(PeerId id, Ip client);
    void end_request(PeerId id);
    /// Counts a busy connection as a WebSocket from now on. Returns false if there are too many.
    [[nodiscard]] bool upgrade(PeerId id);

private:
    enum class Use : std::uint8_t { idle, busy, websocket };
    struct Entry {
        PeerId id;
        std::optional<IpRange> address;
        Use use = Use::idle;
    };

    [[nodiscard]] std::size_t count(Use use) const;
    [[nodiscard]] std::size_t count(Use use, const std::optional<IpRange>& address) const;
    [[nodiscard]] std::optional<PeerId> oldest(Use use, const std::optional<IpRange>& address) const;
    [[nodiscard]] std::optional<IpRange> address_with_most_http() const;

    std::vector<Entry> entries_; ///< In the order in which they were added or last became idle.
};

/// Limits how often requests are answered, in total and for each address.
class RequestRates {
public:
    /// The burst lets sixteen players behind one router load the page at once, twice.
    static constexpr TokenBucket per_address{40, 500};
    static constexpr TokenBucket total{1000, 4000};

    /// Counts a request, and returns whether to answer it.
    bool allow(Ip client, Instant now);

private:
    TokenBucket total_ = total;
    /// Only an allowed request adds an address, and a full bucket is forgotten, so `total` bounds the size.
    std::map<IpRange, TokenBucket> addresses_;
    Instant last_sweep_;
};

} // namespace buckshot::http
