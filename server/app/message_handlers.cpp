// What a server does with each thing that a client may ask.

#include "server/app/server.hpp"

#include <fmt/core.h>

namespace buckshot::host {

void Server::handle(Connection& connection, const Inputs& inputs) {
    if (connection.run != 0 && inputs.run == static_cast<RunTag>(connection.run)) {
        connection.inputs.receive(inputs);
        connection.replicator.acknowledge(inputs.acks);
    }
}

void Server::handle(Connection& connection, const SetReady& request) {
    if (match_.phase() != Phase::playing) {
        roster_.find(connection.player)->player.ready = request.ready;
    }
}

void Server::handle(Connection& connection, const ChooseMode& request) {
    if (connection.player == roster_.leader() && match_.phase() != Phase::playing) {
        match_.choose_mode(request.mode);
        match_.choose_difficulty(request.difficulty);
    }
}

void Server::handle(Connection& connection, const Buy& request) {
    if (connection.run == match_.totals().runs && request.run == static_cast<RunTag>(connection.run)) {
        match_.order(connection.player, request.order);
    }
}

void Server::handle(Connection& connection, const Rename& request) {
    Seat& seat = *roster_.find(connection.player);
    if (const std::string before = seat.player.name; request.name != before && seat.remarks.take(now_)) {
        roster_.rename(seat, request.name);
        log_(fmt::format("{} is now called {}", before, seat.player.name));
    }
}

void Server::handle(Connection& connection, const Chat& chat) {
    if (Seat& seat = *roster_.find(connection.player); !chat.text.empty() && seat.remarks.take(now_)) {
        log_(fmt::format("<{}> {}", seat.player.name, chat.text));
        clients_.broadcast(Chat{connection.player, chat.text});
    }
}

void Server::handle(Connection& connection, const Marker& marker) {
    if (roster_.find(connection.player)->remarks.take(now_)) {
        clients_.broadcast(Marker{connection.player, marker.position});
    }
}

void Server::handle(Connection& /*connection*/, const SetPaused& request) {
    paused_ = request.paused && !clients_.on_network();
}

void Server::handle(Connection& connection, const SetViewSize& request) {
    connection.replicator.set_view_size(request.size);
}

} // namespace buckshot::host
