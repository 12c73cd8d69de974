#pragma once

#include "server/match/roster.hpp"
#include "server/net/bans.hpp"
#include "server/net/handshake.hpp"

#include <list>
#include <memory>

namespace buckshot::host {

enum class Reach : std::uint8_t { local, network };

/// A server's connections, from the first packet to the last: who gets a seat, and who loses one.
class Clients {
public:
    static constexpr Duration silence_until_away = 2s;
    static constexpr Duration silence_until_dropped = 10s;
    static constexpr Duration handshake_time = 10s;

    /// Is handed each message of an admitted client that is not about the connection itself.
    using Handler = std::function<void(Connection&, const ClientMessage&)>;

    Clients(Roster& roster, std::string_view password, Bans bans, Log log);

    void attach(std::unique_ptr<Transport> transport, Reach reach);
    /// Handles what has arrived, keeps the connections alive, and gives up on the silent.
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
    /// Tells the players and the log.
    void announce(const std::string& text);
    /// Sends a person away, and frees their seat.
    void dismiss(PlayerId id, Reason reason);
    void dismiss_everyone();

    [[nodiscard]] bool empty() const { return connections_.empty(); }
    [[nodiscard]] bool on_network() const;
    [[nodiscard]] bool locked() const { return gate_.locked(); }
    [[nodiscard]] Bans& bans() { return bans_; }

private:
    struct Door {
        std::unique_ptr<Transport> transport;
        Reach reach;
    };

    void handle_event(const Door& door, const NetEvent& event, Instant now, const Handler& handle);
    void handle_packet(Connection& connection, const NetEvent& packet, Instant now, const Handler& handle);
    void admit(Connection& connection, const Join& join, Instant now);
    void watch(Connection& connection, Instant now);
    void drop(Connection& connection, Instant now);
    void release(PlayerId id, std::string_view how);

    Roster& roster_;
    Gate gate_;
    Bans bans_;
    Log log_;
    std::vector<Door> doors_;
    std::list<Connection> connections_;
};

} // namespace buckshot::host
