// The server's handler for each type of client message.

#include "server/app/server.hpp"

#include <fmt/format.h>

namespace buckshot::server {

void Server::handle(Connection& connection, const UserCmds& inputs) {
    if (connection.run != 0 && inputs.run == static_cast<RunTag>(connection.run)) {
        connection.inputs.receive(inputs);
        connection.replicator.acknowledge(inputs.acks);
    }
}

void Server::handle(Connection& connection, const SetReady& request) {
    if (match_.phase() != MatchPhase::playing) {
        roster_.find(connection.player)->player.ready = request.ready;
    }
}

void Server::handle(Connection& connection, const ChooseMode& request) {
    if (connection.player == roster_.leader() && match_.phase() != MatchPhase::playing) {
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
    PlayerSlot& slot = *roster_.find(connection.player);
    if (const std::string before = slot.player.name; request.name != before && slot.chat_limit.take(now_)) {
        roster_.rename(slot, request.name);
        log_(fmt::format("{} is now called {}", before, slot.player.name));
    }
}

void Server::handle(Connection& connection, const Chat& chat) {
    if (PlayerSlot& slot = *roster_.find(connection.player);
        !chat.text.empty() && slot.chat_limit.take(now_)) {
        log_(fmt::format("<{}> {}", slot.player.name, chat.text));
        connections_.broadcast(Chat{connection.player, chat.text});
    }
}

void Server::handle(Connection& connection, const MapPing& map_ping) {
    if (roster_.find(connection.player)->chat_limit.take(now_)) {
        connections_.broadcast(MapPing{connection.player, map_ping.position});
    }
}

void Server::handle(Connection& /*connection*/, const SetPaused& request) {
    paused_ = request.paused && !connections_.on_network();
}

void Server::handle(Connection& connection, const SetViewSize& request) {
    connection.replicator.set_view_size(request.size);
}

} // namespace buckshot::server
