#pragma once

#include "common/protocol/secure_connection.hpp"
#include "common/protocol/transcript.hpp"

#include <functional>
#include <memory>

namespace buckshot::test {

/// A client that completes the handshake, and then sends only what the test gives it, valid or not.
struct RawClient {
    std::unique_ptr<Transport> transport;
    Join request;
    std::string password;
    Identity identity = Identity::generate();
    /// May change the Join after it has been signed.
    std::function<void(Join&)> tamper = [](Join&) {};
    KeyPair own_keys = KeyPair::generate();
    SecureConnection connection{transport.get(), transport->connect()};
    bool auto_handshake = true; ///< Whether the client performs the handshake automatically.

    std::optional<ConnectionDenied> refusal;
    std::vector<ServerMessage> messages;
    std::size_t unreadable = 0; ///< Packets from the server that could not be decoded.
    bool closed = false;

    void send(const ClientMessage& message) { connection.send(Channel::reliable, message); }
    void send_raw(Channel channel, ByteView bytes) const { transport->send(connection.peer, channel, bytes); }
    void send_sealed(Channel channel, ByteView bytes) {
        send_raw(channel, connection.keys->seal(channel, bytes));
    }

    template <typename Message>
    [[nodiscard]] const Message* latest() const {
        const Message* last = nullptr;
        for (const ServerMessage& message : messages) {
            last = std::holds_alternative<Message>(message) ? &std::get<Message>(message) : last;
        }
        return last;
    }

    void update(Instant now) {
        while (const auto event = transport->poll(now)) {
            if (event->kind == NetEvent::Kind::received) {
                handle_packet(*event);
            } else if (event->kind != NetEvent::Kind::connected) {
                closed = true;
            } else if (auto_handshake) {
                connection.send_plain(Hello{.key = own_keys.public_key});
            }
        }
        transport->flush();
    }

    void handle_packet(const NetEvent& packet) {
        const auto opened =
            connection.keys ? connection.keys->open(packet.channel, packet.bytes) : std::nullopt;
        if (auto message = opened ? decode<ServerMessage>(*opened) : std::nullopt) {
            messages.push_back(std::move(*message));
        } else if (const auto challenge = decode<Challenge>(packet.bytes)) {
            answer_challenge(*challenge);
        } else if (const auto refused = decode<ConnectionDenied>(packet.bytes)) {
            refusal = refused;
        } else {
            ++unreadable;
        }
    }

    void answer_challenge(const Challenge& challenge) {
        if (auto_handshake) {
            connection.keys =
                SecureChannel::key_exchange(SecureChannel::Side::client, own_keys, challenge.key,
                                            derive_password_key(password, challenge.salt));
            request.identity = identity.key();
            request.signature =
                identity.sign(client_transcript({.key = own_keys.public_key}, challenge, request));
            tamper(request);
            send(request);
        }
    }
};

} // namespace buckshot::test
