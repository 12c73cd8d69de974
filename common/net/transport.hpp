#pragma once

#include "common/base/bytes.hpp"
#include "common/base/time.hpp"
#include "common/net/address.hpp"

#include <optional>

namespace buckshot {

/// With ENet's headers and acknowledgements, this keeps every datagram within 1,200 bytes.
inline constexpr std::size_t max_packet_size = 1150;
/// The size of the IP, UDP and ENet headers of one packet.
inline constexpr std::size_t datagram_overhead = 20 + 8 + 12;

/// Identifies one connection of a transport. Ids are never reused.
enum class PeerId : std::uint32_t { none = 0 };

enum class Channel : std::uint8_t {
    reliable,   ///< Arrives once and in order.
    unreliable, ///< May be lost, duplicated or reordered.
};

struct NetEvent {
    enum class Kind : std::uint8_t { connected, received, closed, unknown_host };

    Kind kind = Kind::received;
    PeerId peer = PeerId::none;
    Ip address;
    Channel channel = Channel::reliable;
    Bytes bytes;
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
