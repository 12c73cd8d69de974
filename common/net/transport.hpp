#pragma once

#include "common/base/bytes.hpp"
#include "common/base/time.hpp"
#include "common/net/address.hpp"

#include <optional>
#include <string>

namespace buckshot {

/// With ENet's headers and acknowledgements, this keeps every datagram within 1,200 bytes.
inline constexpr std::size_t max_packet_size = 1150;
/// The size of the IPv4, UDP and ENet headers of one packet. IPv6 adds 20 bytes, which are not counted.
inline constexpr std::size_t datagram_overhead = 20 + 8 + 12;

/// Identifies one connection of a transport. Ids are never reused.
enum class PeerId : std::uint32_t { none = 0 };

enum class Channel : std::uint8_t {
    reliable,   ///< Arrives once and in order.
    unreliable, ///< May be lost, duplicated or reordered.
};

/// What carries a connection.
enum class Route : std::uint8_t { memory, ipv4, ipv6, websocket, webrtc };

struct NetEvent {
    enum class Kind : std::uint8_t { connected, received, closed };

    Kind kind = Kind::received;
    PeerId peer = PeerId::none;
    Ip address;
    Channel channel = Channel::reliable;
    Bytes bytes;
    Route route = Route::memory;
};

enum class SearchStep : std::uint8_t {
    finished, ///< The server was found, or the search has failed, or none was needed.
    looking_up,
    probing,       ///< Trying the addresses in an invite.
    asking_stun,   ///< None has answered, so a reply is being prepared.
    awaiting_host, ///< Still trying, in the hope that the host takes the reply.
};

/// How a client's search for its server is going. The texts are sentences for the player.
struct SearchStatus {
    SearchStep step = SearchStep::finished;
    std::string reply{};    ///< For the player to send to the host.
    std::string obstacle{}; ///< Why that is unlikely to work, if it is.
    std::string remedies{}; ///< What would work instead.
    Duration time_left{};
    std::string failure{}; ///< Why the search was given up.
};

/// Carries packets between a server and its clients. Each Transport object belongs to one thread.
class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    /// Clients only. Starts a new connection; a `connected` event follows if it succeeds.
    virtual PeerId connect() = 0;
    /// Clients only. A connection cannot start until the search has finished.
    [[nodiscard]] virtual SearchStatus search_status() const { return {}; }
    /// Returns the next event, if there is one. Never blocks.
    virtual std::optional<NetEvent> poll(Instant now) = 0;
    /// Sends at most `max_packet_size` bytes. A closed peer is ignored.
    virtual void send(PeerId peer, Channel channel, ByteView bytes) = 0;
    /// Transmits all queued packets.
    virtual void flush() = 0;
    /// Closes a connection after its reliable packets are delivered. `poll` reports no further events for it.
    virtual void close(PeerId peer) = 0;
    /// Sleeps until something may have arrived, or for `timeout`.
    virtual void wait(Duration timeout) = 0;
};

} // namespace buckshot
