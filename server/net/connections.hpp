#pragma once

#include "server/match/roster.hpp"
#include "server/net/admission.hpp"
#include "server/net/handshake.hpp"
#include "server/net/refusal_log.hpp"

#include <list>
#include <memory>

namespace buckshot::server {

enum class TransportKind : std::uint8_t { local, network };

/// Manages a server's connections: handshakes, assigning player slots, rate limits, timeouts and kicks.
class Connections {
public:
    static constexpr Duration silence_until_away = 2s;
    static constexpr Duration silence_until_dropped = 10s;
    static constexpr Duration handshake_timeout = 10s;

    /// Called for each message from an admitted client, except Ping and Leave, which are handled here. The
    /// first is its Join.
    using Handler = std::function<void(Connection&, const ClientMessage&)>;

    Connections(Roster& roster, const Identity& identity, std::string_view password, Bans bans, Log log);

    /// `wait` sleeps on the first transport. It wakes every tick to poll any other, unless that one
    /// `wakes_first` by itself when it has something.
    void attach(std::unique_ptr<Transport> transport, TransportKind kind, bool wakes_first = false);
    /// Handles received packets, sends pings, and drops connections and slots that have timed out.
    void receive(Instant now, const Handler& handle);
    void flush();
    void wait(Duration timeout);

    template <typename Visit>
    void for_each_joined(Visit visit) {
        for (Connection& connection : connections_) {
            if (connection.joined()) {
                visit(connection);
            }
        }
    }
    void broadcast(const ServerMessage& message);
    /// `announce` and `say_as_host` log the text and send it to everyone.
    void announce(const Notice& notice);
    void say_as_host(const std::string& text);
    /// Frees the slot of a player or a spectator. An extra player who is `kicked` or `idle` goes alone.
    /// Otherwise the whole machine is disconnected.
    void kick(PlayerId id, DisconnectReason reason, const std::string& detail = "");
    /// Kicks everyone who would now be refused, and updates who is an admin. `receive` does this every
    /// second.
    void enforce_admission();
    void disconnect_all(DisconnectReason reason);

    /// These three answer a client's requests for places.
    void add_local_player(Connection& connection, const AddLocalPlayer& request, Instant now);
    void remove_local_player(Connection& connection, PlayerId id);
    void take_place(Connection& connection, Instant now);

    [[nodiscard]] bool empty() const { return connections_.empty(); }
    [[nodiscard]] bool on_network() const;
    /// Whether a client has a menu open. A spectator's does not count.
    [[nodiscard]] bool has_player_in_menu() const;
    [[nodiscard]] Handshake& handshake() { return handshake_; }
    [[nodiscard]] const Handshake& handshake() const { return handshake_; }
    [[nodiscard]] Admission& admission() { return admission_; }
    [[nodiscard]] Bans& bans() { return admission_.bans(); }

private:
    struct Listener {
        std::unique_ptr<Transport> transport;
        TransportKind kind;
        bool wakes_first;
    };

    void handle_event(const Listener& listener, const NetEvent& event, Instant now, const Handler& handle);
    void handle_packet(Connection& connection, const NetEvent& packet, Instant now, const Handler& handle);
    void handle_handshake(Connection& connection, const NetEvent& packet, Instant now, const Handler& handle);
    /// Seats or refuses a client that has proved its identity, unless its claim to a seat is undecided.
    void admit(Connection& connection, const Join& join, Instant now, const Handler& handle);
    void seat(Connection& connection, const Join& join, PlayerSlot& slot, Instant now);
    /// Marks a slot as in use by `connection`.
    void occupy(PlayerSlot& slot, const Connection& connection, Instant now);
    /// Keeps the slots of a connection's players for a rejoin.
    void hold_slots(const Connection& connection, Instant now);
    /// Closes the silent connection of a player who has come back on another, if it is still open.
    void close_connection_of(PlayerId id, Instant now);
    void announce_arrival(const Connection& connection, const PlayerSlot& slot, NoticeCode code);
    void check_timeout(Connection& connection, Instant now);
    void on_connection_lost(Connection& connection, Instant now);
    /// Freeing the slot of a machine's first player frees those of its extra players too.
    void free_slot(PlayerId id, NoticeCode reason);

    Roster& roster_;
    Handshake handshake_;
    Admission admission_;
    Instant admission_enforced_;
    Log log_;
    RefusalLog refusals_;
    std::vector<Listener> listeners_;
    std::list<Connection> connections_;
};

} // namespace buckshot::server
