#include "client/session/game_session.hpp"

#include "common/base/utf8.hpp"

namespace buckshot::app {

GameSession::GameSession(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                         JoinSettings join, const Network& network, EmbeddedServer::Drive drive,
                         const ServerStorage& stored)
    : role(listen ? NetRole::host : NetRole::solo),
      server(std::make_unique<EmbeddedServer>(match, listen, network, drive, stored)),
      client(server->connect(), std::move(join)) {
    if (listen) {
        addresses = addresses_for_friends(listen->bind, server->port());
    }
}

GameSession::GameSession(const Endpoint& remote, Ip bind, const JoinSettings& join, const Network& network)
    : role(NetRole::guest),
      client(network.connect(remote, bind), join),
      addresses{remote},
      password(join.password) {}

void GameSession::update(Instant now, const Intent& intent) {
    if (server) {
        server->update(now);
    }
    client.update(now, intent);
    if (const LocalPlayerView* const customer = client.view().primary()) {
        if (const std::optional<Ware> ware = purchases.next(now, customer->stall, customer->coins)) {
            client.buy(*ware);
        }
    }
    const View& view = client.view();
    lull_began = view.match_state.phase() == CampaignPhase::lull
                     ? std::optional(std::min(lull_began.value_or(view.tick), view.tick))
                     : std::nullopt;
    if (phase() == SessionPhase::playing && played_run != client.view().run) {
        played_run = client.view().run;
        score_at_join = client.view().score;
    }
    if (client.in_run() && client.view().players.size() > 1) {
        coop_run = client.view().run;
    }
}

bool GameSession::shopping() const {
    const View& view = client.view();
    // Open the market a little into the lull, so that it does not hide the end of the fight.
    constexpr Ticks delay = to_ticks(500ms);
    const LocalPlayerView* const customer = view.primary();
    return lull_began && view.tick >= *lull_began + delay && customer != nullptr && customer->stall &&
           customer->stall->prices[Ware::done] && !client.lobby().paused;
}

std::vector<std::string> GameSession::other_people() const {
    std::vector<std::string> names;
    for (const LobbyPlayer& player : client.lobby().players) {
        if (!player.bot && player.id != client.self()) {
            names.push_back(player.name);
        }
    }
    return names;
}

std::string GameSession::end_message() const {
    constexpr std::size_t max_cause_length = 300;
    const std::optional<std::string> failure = server ? server->failure() : std::nullopt;
    return failure ? "The game was stopped by an error: " + clean_text(*failure, max_cause_length)
                   : client.end_message();
}

SessionPhase GameSession::phase() const {
    if (server && server->failure()) {
        return SessionPhase::ended;
    }
    switch (client.state()) {
    case ConnectionState::joining: return SessionPhase::joining;
    case ConnectionState::rejoining: return SessionPhase::rejoining;
    case ConnectionState::ended: return SessionPhase::ended;
    case ConnectionState::joined: break;
    }
    if (client.in_run()) {
        return client.view().outcome == Outcome::running ? SessionPhase::playing : SessionPhase::game_over;
    }
    // A solo player is ready at once, and a late joiner enters the run directly: neither sees the lobby.
    // But nobody can enter a run while it is paused.
    const Lobby& lobby = client.lobby();
    const bool in_lobby = role != NetRole::solo && (lobby.phase != MatchPhase::playing || lobby.paused) &&
                          lobby.find(client.self()) != nullptr;
    return in_lobby ? SessionPhase::lobby : SessionPhase::joining;
}

std::vector<Endpoint> addresses_for_friends(Ip bind, std::uint16_t port) {
    std::vector<Endpoint> addresses;
    for (const Ip ip : reachable_addresses(bind)) {
        addresses.push_back({to_string(ip), port});
    }
    return addresses;
}

} // namespace buckshot::app
