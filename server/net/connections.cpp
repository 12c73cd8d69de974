#include "server/net/connections.hpp"

#include <fmt/format.h>

namespace buckshot::server {
namespace {

/// Limits the work per update, so that a flood delays packets but not the tick.
constexpr int max_events_per_update = 1024;

} // namespace

Connections::Connections(Roster& roster, std::string_view password, Bans bans, Log log)
    : roster_(roster), handshake_(password), bans_(std::move(bans)), log_(std::move(log)) {}

void Connections::attach(std::unique_ptr<Transport> transport, TransportKind kind) {
    listeners_.push_back({std::move(transport), kind});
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
    // Only one transport can be waited on, so wake every tick to poll the others.
    listeners_.front().transport->wait(listeners_.size() > 1 ? std::min(timeout, tick_duration) : timeout);
}

void Connections::receive(Instant now, const Handler& handle) {
    bans_.update(now);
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
        if (const auto join = handshake_.receive(connection, packet, now)) {
            admit(connection, *join, now);
        }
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
    } else {
        handle(connection, *message);
    }
}

void Connections::admit(Connection& connection, const Join& join, Instant now) {
    if (!connection.local && bans_.find(connection.address, std::nullopt) != nullptr) {
        connection.deny(DisconnectReason::banned);
        return;
    }
    PlayerSlot* const existing_slot = roster_.find(join.token);
    PlayerSlot* const slot = existing_slot != nullptr ? existing_slot : roster_.admit(join.name);
    if (slot == nullptr) {
        connection.deny(DisconnectReason::full);
        return;
    }
    for_each_joined([slot](Connection& older) {
        if (older.player == slot->player.id) {
            older.close();
        }
    });
    const Notice notice{existing_slot != nullptr ? NoticeCode::player_rejoined : NoticeCode::player_joined,
                        slot->player.name};
    broadcast(notice);
    log_(fmt::format("{} as player {} from {}", to_text(notice), static_cast<std::uint32_t>(slot->player.id),
                     to_string(connection.address)));
    slot->player.connected = true;
    slot->address = connection.address;
    connection.player = slot->player.id;
    connection.last_received = now;
    connection.send(Channel::reliable,
                    Welcome{connection.player, slot->token, connection.local, !on_network()});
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
        roster_.find(connection.player)->silent = now - connection.last_received >= silence_until_away;
        if (const auto ping = connection.ping.ping_if_due(now)) {
            connection.send(Channel::unreliable, *ping);
        }
    }
}

void Connections::on_connection_lost(Connection& connection, Instant now) {
    connection.close();
    if (PlayerSlot* const slot = roster_.find(connection.player)) {
        slot->player.connected = slot->player.ready = false;
        slot->dropped = now;
        announce({NoticeCode::player_lost_connection, slot->player.name});
    }
}

void Connections::free_slot(PlayerId id, NoticeCode reason) {
    if (const PlayerSlot* const slot = roster_.find(id)) {
        announce({reason, slot->player.name});
        roster_.remove(id);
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

void Connections::kick(PlayerId id, DisconnectReason reason) {
    for_each_joined([&](Connection& connection) {
        if (connection.player == id) {
            connection.disconnect(reason);
        }
    });
    free_slot(id, reason == DisconnectReason::banned ? NoticeCode::player_banned : NoticeCode::player_kicked);
}

void Connections::disconnect_all() {
    for_each_joined([](Connection& connection) { connection.disconnect(DisconnectReason::host_left); });
    flush();
}

} // namespace buckshot::server
