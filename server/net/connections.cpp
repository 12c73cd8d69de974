#include "server/net/connections.hpp"

#include <fmt/format.h>

namespace buckshot::server {
namespace {

/// Limits the work per update, so that a flood delays packets but not the tick.
constexpr int max_events_per_update = 1024;
constexpr Duration admission_interval = 1s;

} // namespace

Connections::Connections(Roster& roster, const Identity& identity, std::string_view password, Bans bans,
                         Log log)
    : roster_(roster),
      handshake_(identity, password),
      admission_(std::move(bans)),
      log_(std::move(log)),
      refusals_(log_) {}

void Connections::attach(std::unique_ptr<Transport> transport, TransportKind kind, bool wakes_first) {
    listeners_.push_back({std::move(transport), kind, wakes_first});
}

bool Connections::has_player_in_menu() const {
    return std::ranges::any_of(connections_, [](const Connection& connection) {
        return connection.menu_open && connection.joined() && !connection.players.empty();
    });
}

bool Connections::on_network() const {
    return std::ranges::count(listeners_, TransportKind::network, &Listener::kind) > 0;
}

void Connections::flush() {
    for (const Listener& listener : listeners_) {
        listener.transport->flush();
    }
}

void Connections::wait(Duration timeout) {
    const bool must_poll =
        !std::all_of(listeners_.begin() + 1, listeners_.end(), std::mem_fn(&Listener::wakes_first));
    listeners_.front().transport->wait(must_poll ? std::min(timeout, tick_duration) : timeout);
}

void Connections::receive(Instant now, const Handler& handle) {
    admission_.update(now);
    refusals_.update(now);
    for (const Listener& listener : listeners_) {
        for (int handled = 0; handled < max_events_per_update; ++handled) {
            const auto event = listener.transport->poll(now);
            if (!event) {
                break;
            }
            handle_event(listener, *event, now, handle);
        }
    }
    for (Connection& connection : connections_) {
        check_timeout(connection, now);
    }
    for (Connection& connection : connections_) {
        if (connection.join && !connection.joined() && !connection.closed) {
            admit(connection, *connection.join, now, handle);
        }
    }
    if (now - admission_enforced_ >= admission_interval) {
        admission_enforced_ = now;
        enforce_admission();
    }
    connections_.remove_if([](const Connection& connection) { return connection.closed; });

    const auto expired = std::ranges::find_if(roster_.slots(), [now](const PlayerSlot& slot) {
        return !slot.player.connected && now - slot.dropped > rejoin_time;
    });
    if (expired != roster_.slots().end()) {
        free_slot(expired->player.id, NoticeCode::player_timed_out);
    }
}

void Connections::handle_event(const Listener& listener, const NetEvent& event, Instant now,
                               const Handler& handle) {
    if (event.kind == NetEvent::Kind::connected) {
        connections_.push_back({{listener.transport.get(), event.peer},
                                event.address,
                                listener.kind == TransportKind::local,
                                now,
                                now});
        return;
    }
    const auto connection = std::ranges::find_if(connections_, [&](const Connection& each) {
        return each.secure.transport == listener.transport.get() && each.secure.peer == event.peer &&
               !each.closed;
    });
    if (connection == connections_.end()) {
        return;
    }
    if (event.kind != NetEvent::Kind::received) {
        on_connection_lost(*connection, now);
    } else if (connection->local || connection->packets.take(now)) {
        handle_packet(*connection, event, now, handle);
    } else if (!connection->excess_packets.take(now)) {
        log_(fmt::format("{} is flooding", to_string(connection->address)));
        kick(connection->player, DisconnectReason::kicked);
        connection->close();
    }
}

void Connections::handle_packet(Connection& connection, const NetEvent& packet, Instant now,
                                const Handler& handle) {
    if (!connection.joined()) {
        handle_handshake(connection, packet, now, handle);
        return;
    }
    const auto bytes = connection.secure.keys->open(packet.channel, packet.bytes);
    if (!bytes) {
        return; // Anyone on the network path could have forged this, so the client is not kicked.
    }
    connection.last_received = now;
    const auto message = decode<ClientMessage>(*bytes);
    if (!message) {
        log_(fmt::format("{} sent a malformed message", to_string(connection.address)));
        kick(connection.player, DisconnectReason::kicked);
    } else if (const auto* const ping = std::get_if<Ping>(&*message)) {
        connection.ping.receive(*ping, now);
    } else if (std::holds_alternative<Leave>(*message)) {
        connection.close();
        free_slot(connection.player, NoticeCode::player_left);
    } else if (!std::holds_alternative<Join>(*message)) {
        handle(connection, *message);
    }
}

void Connections::handle_handshake(Connection& connection, const NetEvent& packet, Instant now,
                                   const Handler& handle) {
    if (connection.join) {
        return;
    }
    const Handshake::Result result = handshake_.receive(connection, packet, now);
    if (const auto* const reason = std::get_if<DisconnectReason>(&result)) {
        refusals_.add(connection.address, *reason, std::nullopt, now);
        connection.deny(*reason);
    } else if (const auto* const join = std::get_if<Join>(&result)) {
        connection.join = *join;
        connection.join_received = now;
        admit(connection, *join, now, handle);
    }
}

void Connections::check_timeout(Connection& connection, Instant now) {
    if (connection.closed) {
        return;
    }
    const bool timed_out = connection.joined() ? now - connection.last_received > silence_until_dropped
                                               : now - connection.opened > handshake_timeout;
    if (timed_out && !connection.local) {
        on_connection_lost(connection, now);
    } else if (connection.joined()) {
        for (const ConnectedPlayer& player : connection.players) {
            roster_.find(player.id)->silent = now - connection.last_received >= silence_until_away;
        }
        if (const auto ping = connection.ping.ping_if_due(now)) {
            connection.send(Channel::unreliable, *ping);
        }
    }
}

void Connections::broadcast(const ServerMessage& message) {
    for_each_joined([&message](Connection& connection) { connection.send(Channel::reliable, message); });
}

void Connections::announce(const Notice& notice) {
    log_(to_text(notice));
    broadcast(notice);
}

void Connections::say_as_host(const std::string& text) {
    log_(text);
    broadcast(Chat{PlayerId::none, text});
}

void Connections::disconnect_all(DisconnectReason reason) {
    for_each_joined([reason](Connection& connection) { connection.disconnect({reason}); });
    flush();
}

} // namespace buckshot::server
