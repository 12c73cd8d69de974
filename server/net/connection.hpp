#pragma once

#include "common/base/token_bucket.hpp"
#include "common/protocol/secure_connection.hpp"
#include "server/net/input_queue.hpp"
#include "server/net/replication/replicator.hpp"
#include "server/net/send_budget.hpp"

namespace buckshot::server {

/// The session keys that a client has if it knows one particular password or invite.
struct Credential {
    SecureChannel keys;
    /// Set if this is good only for coming back to a seat, as a revoked invite is.
    std::optional<DisconnectReason> refusal_without_seat;
};

/// One of the players that a connection steers.
struct ConnectedPlayer {
    PlayerId id = PlayerId::none;
    LocalIndex index = 0;
    InputQueue inputs;
    UserCmd last_cmd;
    std::optional<Tick> record_due = 0; ///< When to send the next RecordUpdate. Empty after a run's last.
};

/// The server's state for one client, created when the client connects.
struct Connection {
    SecureConnection secure;
    Ip address;
    bool local = false; ///< An in-process client: trusted, and never timed out.
    Instant opened;
    Instant last_received;
    /// Whom the client speaks as: its first player, or the spectator. `none` until it is admitted.
    PlayerId player = PlayerId::none;
    std::vector<ConnectedPlayer> players; ///< Starting with `player`. Empty for a spectator.
    PlayerId watched = PlayerId::none;    ///< Whom a spectator follows.
    bool closed = false;
    bool menu_open = false; ///< As the client last said in a SetPaused.

    Hello hello;
    Challenge challenge;
    std::vector<Credential> credentials; ///< Those to try, from the Challenge until the Join.
    std::optional<DisconnectReason> refusal_without_seat; ///< Of the one that opened the Join.
    std::optional<Join> join;                             ///< Set once the client has proved its identity.
    Instant join_received;
    bool redialled = false; ///< This running copy of the game had its seat already.

    PingTracker ping;
    TokenBucket packets{200, 400};
    /// Counts packets over the `packets` limit. When it runs out, the client is kicked for flooding.
    TokenBucket excess_packets{20, 1000};
    SendBudget downstream;

    std::optional<Lobby> lobby; ///< As last sent to this client.
    std::uint32_t run = 0;      ///< The last run announced to this client; 0 for none.
    Replicator replicator;

    [[nodiscard]] bool joined() const { return player != PlayerId::none && !closed; }
    /// Both return null for a player who is not this connection's.
    [[nodiscard]] ConnectedPlayer* find(PlayerId id) {
        const auto found = std::ranges::find(players, id, &ConnectedPlayer::id);
        return found == players.end() ? nullptr : &*found;
    }
    [[nodiscard]] const ConnectedPlayer* at(LocalIndex index) const {
        const auto found = std::ranges::find(players, index, &ConnectedPlayer::index);
        return found == players.end() ? nullptr : &*found;
    }
    void send(Channel channel, const ServerMessage& message) {
        downstream.spend(secure.send(channel, message));
    }
    void send_snapshot(Snapshot snapshot, Instant now) {
        const ChunkNumber chunk = snapshot.entities.number;
        const std::size_t bytes = secure.send(Channel::unreliable, ServerMessage(std::move(snapshot)));
        downstream.spend(bytes);
        downstream.congestion().on_sent(chunk, bytes, now);
    }
    void close() {
        secure.transport->close(secure.peer);
        closed = true;
    }
    void deny(DisconnectReason reason) {
        secure.send_plain(ConnectionDenied{.reason = reason});
        close();
    }
    void disconnect(const Disconnect& message) {
        secure.close_with(ServerMessage(message));
        closed = true;
    }
};

} // namespace buckshot::server
