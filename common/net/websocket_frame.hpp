#pragma once

#include "common/net/transport.hpp"

// How a packet travels in a WebSocket: as one binary message, whose first byte is the channel.

namespace buckshot {

inline constexpr std::size_t max_frame_size = 1 + max_packet_size;

struct FramedPacket {
    Channel channel = Channel::reliable;
    ByteView bytes; ///< Points into the message.
};

inline Bytes frame_packet(Channel channel, ByteView bytes) {
    Bytes message(1 + bytes.size());
    message.front() = channel == Channel::reliable ? 0 : 1;
    std::ranges::copy(bytes, message.begin() + 1);
    return message;
}

/// Returns nothing if `message` is not a packet. The connection should then be closed.
inline std::optional<FramedPacket> unframe_packet(ByteView message) {
    if (message.empty() || message.size() > max_frame_size || message.front() > 1) {
        return std::nullopt;
    }
    return FramedPacket{message.front() == 0 ? Channel::reliable : Channel::unreliable, message.subspan(1)};
}

} // namespace buckshot
