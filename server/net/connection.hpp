#pragma once

#include "common/base/token_bucket.hpp"
#include "common/protocol/secure_connection.hpp"
#include "server/net/replicator.hpp"

namespace buckshot::host {

/// What a server keeps for one client, from its first packet on.
struct Connection {
    /// With its burst, this keeps every second within 48 kB.
    static constexpr float bytes_per_second = 44'000;
    static constexpr float byte_burst = 3'000;

    Line line;
    Ip address;
    bool local = false; ///< In this process: trusted, and never timed out.
    Instant opened;
    Instant heard;
    PlayerId player = PlayerId::none; ///< Until it is admitted.
    bool closed = false;

    Heartbeat heartbeat;
    TokenBucket packets{200, 400};
    TokenBucket excess_packets{20, 1000}; ///< When this runs out too, it is a flood.
    TokenBucket downstream{bytes_per_second, byte_burst};

    bool knows_lobby = false;
    std::uint32_t run = 0; ///< The last that it was told of.
    InputQueue inputs;
    Replicator replicator;

    [[nodiscard]] bool joined() const { return player != PlayerId::none && !closed; }
    void send(Channel channel, const ServerMessage& message) {
        downstream.spend(static_cast<float>(line.send(channel, message)));
    }
    void close() {
        line.transport->close(line.peer);
        closed = true;
    }
    void refuse(Reason reason) {
        line.send_plain(Refusal{.reason = reason});
        close();
    }
    void dismiss(Reason reason) {
        line.close_with(ServerMessage(Farewell{reason}));
        closed = true;
    }
};

} // namespace buckshot::host
