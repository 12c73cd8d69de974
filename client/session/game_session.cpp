#include "client/session/game_session.hpp"

#include "common/game/modes/campaign_defs.hpp"

namespace buckshot::app {

GameSession::GameSession(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                         JoinSettings join, const Network& network, EmbeddedServer::Drive drive,
                         const std::filesystem::path& data_dir)
    : role(listen ? NetRole::host : NetRole::solo),
      server(std::make_unique<EmbeddedServer>(match, listen, network, drive, data_dir)),
      client(server->connect(), std::move(join)) {
    if (listen) {
        addresses = addresses_for_friends(listen->bind, server->port());
    }
}

GameSession::GameSession(const Endpoint& remote, Ip bind, JoinSettings join, const Network& network)
    : role(NetRole::guest), client(network.connect(remote, bind), std::move(join)), addresses{remote} {}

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
    const CampaignState* const campaign = view.match_state.campaign();
    const LocalPlayerView* const customer = view.primary();
    return campaign != nullptr && customer != nullptr && customer->stall &&
           customer->stall->prices[Ware::done] && campaign->ticks_left <= lull_time - delay;
}

SessionPhase GameSession::phase() const {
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
    const Lobby& lobby = client.lobby();
    const bool in_lobby =
        role != NetRole::solo && lobby.phase != MatchPhase::playing && lobby.find(client.self()) != nullptr;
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
