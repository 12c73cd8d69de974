#include "server/net/connections.hpp"

#include <fmt/core.h>

namespace buckshot::host {
namespace {

/// A flood may delay packets, but not the tick.
constexpr int max_events_per_turn = 1024;

} // namespace

Clients::Clients(Roster& roster, std::string_view password, Bans bans, Log log)
    : roster_(roster), gate_(password), bans_(std::move(bans)), log_(std::move(log)) {}

void Clients::attach(std::unique_ptr<Transport> transport, Reach reach) {
    doors_.push_back({std::move(transport), reach});
}

bool Clients::on_network() const {
    return std::ranges::count(doors_, Reach::network, &Door::reach) > 0;
}

void Clients::flush() {
    for (const Door& door : doors_) {
        door.transport->flush();
    }
}

void Clients::wait(Duration timeout) {
    // Only one can be waited on, so the others must not be left for long.
    doors_.front().transport->wait(doors_.size() > 1 ? std::min(timeout, tick_duration) : timeout);
}

void Clients::receive(Instant now, const Handler& handle) {
    for (const Door& door : doors_) {
        for (int handled = 0; handled < max_events_per_turn; ++handled) {
            const auto event = door.transport->poll(now);
            if (!event) {
                break;
            }
            handle_event(door, *event, now, handle);
        }
    }
    for (Connection& connection : connections_) {
        watch(connection, now);
    }
    connections_.remove_if([](const Connection& connection) { return connection.closed; });

    const auto expired = std::ranges::find_if(roster_.seats(), [now](const Seat& seat) {
        return !seat.player.connected && now - seat.dropped > rejoin_time;
    });
    if (expired != roster_.seats().end()) {
        release(expired->player.id, "did not come back");
    }
}

void Clients::handle_event(const Door& door, const NetEvent& event, Instant now, const Handler& handle) {
    if (event.kind == NetEvent::Kind::connected) {
        connections_.push_back(
            {{door.transport.get(), event.peer}, event.address, door.reach == Reach::local, now, now});
        return;
    }
    const auto connection = std::ranges::find_if(connections_, [&](const Connection& each) {
        return each.line.transport == door.transport.get() && each.line.peer == event.peer && !each.closed;
    });
    if (connection == connections_.end()) {
        return;
    }
    if (event.kind != NetEvent::Kind::received) {
        drop(*connection, now);
    } else if (connection->local || connection->packets.take(now)) {
        handle_packet(*connection, event, now, handle);
    } else if (!connection->excess_packets.take(now)) {
        log_(fmt::format("{} is flooding", to_string(connection->address)));
        dismiss(connection->player, Reason::kicked);
        connection->close();
    }
}

void Clients::handle_packet(Connection& connection, const NetEvent& packet, Instant now,
                            const Handler& handle) {
    if (!connection.joined()) {
        if (const auto join = gate_.receive(connection, packet, now)) {
            admit(connection, *join, now);
        }
        return;
    }
    const auto bytes = connection.line.keys->open(packet.channel, packet.bytes);
    if (!bytes) {
        return; // Anyone on the way could have sent this, so the client is not blamed.
    }
    connection.heard = now;
    const auto message = decode<ClientMessage>(*bytes);
    if (!message) {
        log_(fmt::format("{} sent a malformed message", to_string(connection.address)));
        dismiss(connection.player, Reason::kicked);
    } else if (const auto* const beat = std::get_if<Beat>(&*message)) {
        connection.heartbeat.hear(*beat, now);
    } else if (std::holds_alternative<Leave>(*message)) {
        connection.close();
        release(connection.player, "left");
    } else {
        handle(connection, *message);
    }
}

void Clients::admit(Connection& connection, const Join& join, Instant now) {
    if (!connection.local && bans_.has(connection.address)) {
        connection.refuse(Reason::banned);
        return;
    }
    Seat* const held = roster_.find(join.token);
    Seat* const seat = held != nullptr ? held : roster_.admit(join.name);
    if (seat == nullptr) {
        connection.refuse(Reason::full);
        return;
    }
    for_each_joined([seat](Connection& older) {
        if (older.player == seat->player.id) {
            older.close();
        }
    });
    const std::string news = fmt::format("{} {}", seat->player.name, held != nullptr ? "is back" : "joined");
    broadcast(Chat{PlayerId::none, news});
    log_(fmt::format("{} as player {} from {}", news, static_cast<std::uint32_t>(seat->player.id),
                     to_string(connection.address)));
    seat->player.connected = true;
    seat->address = connection.address;
    connection.player = seat->player.id;
    connection.heard = now;
    connection.send(Channel::reliable,
                    Welcome{connection.player, seat->token, connection.local, !on_network()});
}

void Clients::watch(Connection& connection, Instant now) {
    if (connection.closed) {
        return;
    }
    const bool timed_out = connection.joined() ? now - connection.heard > silence_until_dropped
                                               : now - connection.opened > handshake_time;
    if (timed_out && !connection.local) {
        drop(connection, now);
    } else if (connection.joined()) {
        roster_.find(connection.player)->silent = now - connection.heard >= silence_until_away;
        if (const auto beat = connection.heartbeat.due(now)) {
            connection.send(Channel::unreliable, *beat);
        }
    }
}

void Clients::drop(Connection& connection, Instant now) {
    connection.close();
    if (Seat* const seat = roster_.find(connection.player)) {
        seat->player.connected = seat->player.ready = false;
        seat->dropped = now;
        announce(seat->player.name + " lost the connection");
    }
}

void Clients::release(PlayerId id, std::string_view how) {
    if (const Seat* const seat = roster_.find(id)) {
        announce(fmt::format("{} {}", seat->player.name, how));
        roster_.release(id);
    }
}

void Clients::broadcast(const ServerMessage& message) {
    for_each_joined([&message](Connection& connection) { connection.send(Channel::reliable, message); });
}

void Clients::announce(const std::string& text) {
    log_(text);
    broadcast(Chat{PlayerId::none, text});
}

void Clients::dismiss(PlayerId id, Reason reason) {
    for_each_joined([&](Connection& connection) {
        if (connection.player == id) {
            connection.dismiss(reason);
        }
    });
    release(id, reason == Reason::banned ? "was banned" : "was kicked");
}

void Clients::dismiss_everyone() {
    for_each_joined([](Connection& connection) { connection.dismiss(Reason::host_left); });
    flush();
}

} // namespace buckshot::host
