#pragma once

#include "common/base/bytes.hpp"
#include "common/base/time.hpp"
#include "common/net/address.hpp"

#include <optional>

namespace buckshot {

/// With ENet's headers and acknowledgements, this keeps every datagram within 1,200 bytes.
inline constexpr std::size_t max_packet_size = 1150;
/// The IP and UDP headers, and ENet's, round one packet.
inline constexpr std::size_t datagram_overhead = 20 + 8 + 12;

/// One connection of a transport. Never reused.
enum class PeerId : std::uint32_t { none = 0 };

enum class Channel : std::uint8_t {
    reliable,   ///< Arrives once and in order.
    unreliable, ///< May be lost, repeated or overtaken.
};

struct NetEvent {
    enum class Kind : std::uint8_t { connected, received, closed, unknown_host };

    Kind kind = Kind::received;
    PeerId peer = PeerId::none;
    Ip address;
    Channel channel = Channel::reliable;
    Bytes bytes;
};

/// Carries packets between a server and its clients. Each end belongs to one thread.
class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    /// A client's end only: starts a new connection, which `connected` then confirms.
    virtual PeerId connect() = 0;
    /// The next thing that happened, without waiting.
    virtual std::optional<NetEvent> poll(Instant now) = 0;
    /// Sends at most `max_packet_size` bytes. A closed peer is ignored.
    virtual void send(PeerId peer, Channel channel, ByteView bytes) = 0;
    /// Puts everything sent so far on its way.
    virtual void flush() = 0;
    /// Ends a connection once its reliable packets are through. This end hears no more of it.
    virtual void close(PeerId peer) = 0;
    /// Sleeps until something may have arrived, or for `timeout`.
    virtual void wait(Duration timeout) = 0;
};

} // namespace buckshot
