#include "client/session/game_session.hpp"

#include "client/view/night.hpp"
#include "common/base/utf8.hpp"

#include <utility>

namespace buckshot::app {

bool is_shopping(const LocalPlayerView& player) {
    return player.stall && player.stall->prices[Ware::done];
}

GameSession::GameSession(const MatchSettings& match, const std::optional<ListenSettings>& listen,
                         JoinSettings join, const Network& network, EmbeddedServer::Drive drive,
                         const ServerStorage& stored)
    : role(listen ? NetRole::host : NetRole::solo),
      hosts_from_page(listen && network.page() != nullptr),
      server(std::make_unique<EmbeddedServer>(match, listen, network, drive, stored)),
      client(server->connect(), std::move(join)),
      hosting(server->hosting()) {}

GameSession::GameSession(const JoinTarget& remote, const ListenSettings& settings, const JoinSettings& join,
                         const Network& network)
    : role(NetRole::guest),
      client(dial(network, remote, settings, join.name), join),
      target(remote),
      password(join.password) {}

void GameSession::update(Instant now, const PerLocalPlayer<Intent>& intents) {
    if (server) {
        server->update(now);
    }
    // This comes before the update, in which the server may refuse the player.
    for (LocalIndex index = 1; index < max_local_players; ++index) {
        had_extra_players = had_extra_players || client.has_player(index);
    }
    const double tick_before = client.view().tick;
    client.update(now, intents);
    if (role == NetRole::host) {
        follow_hosting();
    }
    send_purchases(now);
    const View& view = client.view();
    lull_began = view.match_state.phase() == CampaignPhase::lull
                     ? std::optional(std::min(lull_began.value_or(view.tick), view.tick))
                     : std::nullopt;
    const bool takes_part = phase() == SessionPhase::playing && !view.local_players.empty();
    if (takes_part && played_run != client.view().run) {
        enter_run(view);
    } else if (takes_part && view.tick > tick_before) {
        // A speed that was only tried in the pause menu does not count.
        lowest_speed = std::min(lowest_speed, speed);
    }
    if (client.in_run() && client.view().players.size() > 1) {
        coop_run = client.view().run;
    }
}

void GameSession::enter_run(const View& view) {
    // A Horde that is played on past the dawn arrives as the next run, but keeps its team and its speed.
    if (has_dawned(view) && view.run_id == played_id) {
        coop_run = coop_run == view.run - 1 ? view.run : coop_run;
    } else {
        lowest_speed = profile::max_percent;
    }
    played_run = view.run;
    played_id = view.run_id;
    score_at_join = view.score;
}

void GameSession::send_purchases(Instant now) {
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        const LocalPlayerView* const customer = client.view().local_at(index);
        if (customer == nullptr) {
            purchases[index] = {};
        } else if (const std::optional<Order> order =
                       purchases[index].next(now, customer->stall, customer->coins, customer->status.build)) {
            client.place_order(*order, index);
        }
    }
}

void GameSession::set_speed(profile::Percent wanted) {
    if (role == NetRole::solo) {
        speed = wanted;
        server->set_speed(profile::fraction(speed));
        client.set_speed(profile::fraction(speed));
    }
}

void GameSession::accept_reply(std::string text) {
    reply_error.clear();
    server->accept_reply(std::move(text));
}

void GameSession::follow_hosting() {
    const HostingStatus before = std::exchange(hosting, server->hosting());
    for (const ReplyStatus& reply : hosting.replies) {
        const auto earlier = std::ranges::find(before.replies, reply.token, &ReplyStatus::token);
        if (earlier != before.replies.end() && *earlier == reply) {
            continue;
        }
        // A new state may have the same advice, which is not told twice.
        const Advice advice = advice_for(reply, hosting.port);
        if (earlier == before.replies.end() || advice_for(*earlier, hosting.port) != advice) {
            client.add_local_chat_line(advice.summary);
        }
    }
    if (const std::optional<std::string> error = server->take_reply_error()) {
        reply_error = capitalized(*error) + ".";
        client.add_local_chat_line(reply_error);
    }
    if (!before.invite.empty() && !hosting.invite.empty() && hosting.invite != before.invite) {
        client.add_local_chat_line("The invite has changed.");
    }
}

bool GameSession::shopping() const {
    const View& view = client.view();
    // Open the market a little into the lull, so that it does not hide the end of the fight.
    constexpr Ticks delay = to_ticks(500ms);
    return lull_began && view.tick >= *lull_began + delay &&
           std::ranges::any_of(view.local_players, is_shopping) && !client.lobby().paused;
}

std::vector<std::string> GameSession::other_people() const {
    std::vector<std::string> names;
    for (const auto* const people : {&client.lobby().players, &client.lobby().spectators}) {
        for (const LobbyPlayer& person : *people) {
            if (!person.bot && !client.local_index(person.id)) {
                names.push_back(person.name);
            }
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
                          lobby.find_anyone(client.self()) != nullptr;
    return in_lobby ? SessionPhase::lobby : SessionPhase::joining;
}

} // namespace buckshot::app
