#pragma once

#include "common/base/token_bucket.hpp"
#include "common/protocol/secure_connection.hpp"
#include "server/net/replicator.hpp"

namespace buckshot::server {

/// What a server keeps for one client, from its first packet on.
struct Connection {
    /// With its burst, this keeps every second within 48 kB.
    static constexpr float bytes_per_second = 44'000;
    static constexpr float byte_burst = 3'000;

    SecureConnection secure;
    Ip address;
    bool local = false; ///< In this process: trusted, and never timed out.
    Instant opened;
    Instant last_received;
    PlayerId player = PlayerId::none; ///< Until it is admitted.
    bool closed = false;

    PingTracker ping;
    TokenBucket packets{200, 400};
    TokenBucket excess_packets{20, 1000}; ///< When this runs out too, it is a flood.
    TokenBucket downstream{bytes_per_second, byte_burst};

    bool knows_lobby = false;
    std::uint32_t run = 0; ///< The last that it was told of.
    InputQueue inputs;
    Replicator replicator;

    [[nodiscard]] bool joined() const { return player != PlayerId::none && !closed; }
    void send(Channel channel, const ServerMessage& message) {
        downstream.spend(static_cast<float>(secure.send(channel, message)));
    }
    void close() {
        secure.transport->close(secure.peer);
        closed = true;
    }
    void deny(DisconnectReason reason) {
        secure.send_plain(ConnectionDenied{.reason = reason});
        close();
    }
    void disconnect(DisconnectReason reason) {
        secure.close_with(ServerMessage(Disconnect{reason}));
        closed = true;
    }
};

} // namespace buckshot::server
