// How the server keeps each client's copy of the lobby up to date.

#include "server/app/server.hpp"

namespace buckshot::server {
namespace {

constexpr Duration lobby_interval = 100ms;
constexpr Duration ping_interval = 2s;

void send_changes(Connection& connection, const Lobby& latest) {
    const bool first = !connection.lobby;
    Lobby& sent = first ? connection.lobby.emplace() : *connection.lobby;
    if (first || sent.spectators != latest.spectators) {
        sent.spectators = latest.spectators;
        connection.send(Channel::reliable, Spectators{latest.spectators});
    }
    if (first || sent != latest) {
        sent = latest;
        connection.send(Channel::reliable, latest);
    }
}

} // namespace

Lobby Server::lobby() const {
    const bool playing = match_.phase() == MatchPhase::playing;
    const std::optional<Vote>& vote = controls_.vote();
    const MatchSettings next = match_.next_settings();
    Lobby lobby{.server_name = listen_.name,
                .phase = match_.phase(),
                .mode = match_.settings().mode,
                .leader = roster_.leader(),
                .max_players = static_cast<std::uint8_t>(roster_.max_players()),
                .starts_in = static_cast<std::uint8_t>(playing ? match_.pause().seconds_left(now_)
                                                               : match_.ready_check().seconds_left(now_)),
                .difficulty = next.difficulty,
                .resume = match_.resume_point(),
                .held = match_.ready_check().held(),
                .paused = match_.pause().active(now_),
                .mode_locked = rules_.lock_mode,
                .vote = vote ? std::optional(vote->status(now_)) : std::nullopt,
                .stakes = next.mode == Mode::campaign ? next.stakes : match_.settings().stakes,
                .seed = match_.next_seed(),
                .go_on = match_.go_on_state()};
    for (const PlayerSlot& slot : roster_.slots()) {
        lobby.players.emplace_back(slot.player).ballot =
            vote ? vote->ballot_of(slot.player.id) : Ballot::none;
    }
    for (const PlayerSlot& slot : roster_.spectators()) {
        lobby.spectators.push_back(slot.player);
    }
    return lobby;
}

void Server::broadcast_lobby() {
    // A client stops and starts its own clock by these, so they cannot wait.
    bool urgent = false;
    connections_.for_each_joined([&](const Connection& connection) {
        urgent = urgent || !connection.lobby || connection.lobby->phase != match_.phase() ||
                 connection.lobby->paused != match_.pause().active(now_);
    });
    if (!urgent && now_ - lobby_sent_ < lobby_interval) {
        return;
    }
    lobby_sent_ = now_;
    if (now_ - pings_updated_ >= ping_interval) {
        pings_updated_ = now_;
        connections_.for_each_joined([this](const Connection& connection) {
            const float ping = connection.local ? 0 : connection.ping.round_trip().count();
            for (LocalIndex index = 0; index < max_local_players; ++index) {
                if (PlayerSlot* const slot = slot_at(connection, index)) {
                    slot->player.ping_ms = static_cast<std::uint16_t>(ping);
                }
            }
        });
    }
    Lobby latest = lobby();
    connections_.for_each_joined([&](Connection& connection) {
        const PlayerSlot& receiver = *roster_.find(connection.player);
        for (std::vector<LobbyPlayer>* const list : {&latest.players, &latest.spectators}) {
            for (LobbyPlayer& player : *list) {
                player.muted = receiver.has_muted(*roster_.find(player.id));
            }
        }
        send_changes(connection, latest);
    });
}

} // namespace buckshot::server
