#include "client/session/game_session.hpp"

#include "common/net/enet/udp_transport.hpp"

namespace buckshot::app {

Stay::Stay(const MatchSettings& match, const std::optional<ListenSettings>& listen, JoinSettings join,
           EmbeddedServer::Drive drive, const std::filesystem::path& data_dir)
    : role(listen ? Role::host : Role::solo),
      server(std::make_unique<EmbeddedServer>(match, listen, drive, data_dir)),
      session(server->connect(), std::move(join)) {
    if (listen) {
        addresses = addresses_for_friends(listen->bind, server->port());
    }
}

Stay::Stay(const Endpoint& remote, Ip bind, JoinSettings join)
    : role(Role::guest), session(dial_udp(remote, bind), std::move(join)), addresses{remote} {}

void Stay::update(Instant now, const Intent& intent) {
    if (server) {
        server->update(now);
    }
    session.update(now, intent);
    if (stage() == Stage::playing && played_run != session.view().run) {
        played_run = session.view().run;
        score_on_arrival = session.view().score;
    }
    if (session.in_run() && session.view().players.size() > 1) {
        shared_run = session.view().run;
    }
    for (const Event& event : session.view().events) {
        if (event.kind == EventKind::bought && event.number == static_cast<std::uint32_t>(Ware::done)) {
            done_shopping.insert(event.player);
        }
    }
    const View& view = session.view();
    std::erase_if(done_shopping, [&](PlayerId id) { return !view.stall || view.find(id) == nullptr; });
}

bool Stay::shopping() const {
    const View& view = session.view();
    // The stall must not hide the end of the fight.
    constexpr Ticks delay = to_ticks(500ms);
    return view.stall && view.stall->prices[Ware::done] && view.situation.ticks_left <= lull_time - delay;
}

Stage Stay::stage() const {
    switch (session.state()) {
    case LinkState::joining: return Stage::joining;
    case LinkState::rejoining: return Stage::rejoining;
    case LinkState::ended: return Stage::ended;
    case LinkState::joined: break;
    }
    if (session.in_run()) {
        return session.view().outcome == Outcome::running ? Stage::playing : Stage::game_over;
    }
    // A solo player is ready at once, and a late arrival drops straight in: neither sees the lobby.
    const Lobby& lobby = session.lobby();
    const bool waits =
        role != Role::solo && lobby.phase != Phase::playing && lobby.find(session.self()) != nullptr;
    return waits ? Stage::lobby : Stage::joining;
}

std::vector<Endpoint> addresses_for_friends(Ip bind, std::uint16_t port) {
    std::vector<Endpoint> addresses;
    for (const Ip ip : reachable_addresses(bind)) {
        addresses.push_back({to_string(ip), port});
    }
    return addresses;
}

} // namespace buckshot::app
