#pragma once

#include "common/base/assert.hpp"
#include "common/protocol/secure_channel.hpp"
#include "common/protocol/wire.hpp"

namespace buckshot {

/// One end of a connection. Messages are unencrypted until the key exchange, and encrypted after it.
struct SecureConnection {
    Transport* transport = nullptr;
    PeerId peer = PeerId::none;
    std::optional<SecureChannel> keys;

    template <typename Message>
    void send_plain(const Message& message) const {
        transport->send(peer, Channel::reliable, encode(message));
    }

    /// Encrypts and sends a message. Returns its size on the wire, including all headers.
    template <typename Message>
    std::size_t send(Channel channel, const Message& message) {
        BUCKSHOT_ASSERT(keys.has_value());
        const Bytes packet = keys->seal(channel, encode(message));
        transport->send(peer, channel, packet);
        return packet.size() + datagram_overhead;
    }

    /// Sends a last message and closes. It is sent several times, as the program may exit before a resend.
    template <typename Message>
    void close_with(const Message& message) {
        for (const Channel channel :
             {Channel::unreliable, Channel::unreliable, Channel::unreliable, Channel::reliable}) {
            send(channel, message);
            transport->flush();
        }
        transport->close(peer);
    }
};

} // namespace buckshot
