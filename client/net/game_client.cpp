#include "client/net/game_client.hpp"

#include "client/net/game_client_impl.hpp"
#include "client/net/player_report.hpp"

#include <nlohmann/json.hpp>

namespace buckshot {

GameClient::GameClient(std::unique_ptr<Transport> transport, JoinSettings settings)
    : impl_(std::make_unique<Impl>(std::move(transport), std::move(settings))) {}

GameClient::~GameClient() {
    leave();
}

void GameClient::update(Instant now, const PerLocalPlayer<Intent>& intents) {
    Impl& impl = *impl_;
    const bool stopped = impl.lobby.paused || (impl.paused && can_pause());
    const Seconds elapsed = stopped ? Seconds{} : Seconds(now - impl.now.value_or(now)) * impl.speed;
    impl.now = now;
    impl.view.events.clear();
    if (impl.world) {
        impl.world->advance_time(elapsed);
    }
    for (const ServerMessage& message : impl.connection.receive(now)) {
        std::visit([&impl](const auto& incoming) { impl.handle(incoming); }, message);
    }
    impl.answer_ready_check();
    if (impl.world && impl.world->ready() && (!stopped || impl.view.run != impl.runs)) {
        impl.update_world(elapsed, intents);
    }
    impl.net_graph.update(now, impl.connection.counters(), impl.stats, impl.connection.round_trip(),
                          impl.world ? impl.world->delay() : Milliseconds{});
    impl.connection.flush();
}

ConnectionState GameClient::state() const {
    return impl_->connection.state();
}

EndReason GameClient::end_reason() const {
    return impl_->connection.end_reason();
}

std::string GameClient::end_message() const {
    return impl_->connection.end_message();
}

SearchStatus GameClient::search_status() const {
    return impl_->connection.search_status();
}

std::string GameClient::redial_message() const {
    return impl_->connection.redial_message();
}

bool GameClient::server_restarting() const {
    return impl_->connection.server_restarting();
}

Duration GameClient::redial_time_left() const {
    return impl_->connection.redial_time_left(impl_->now.value_or(Instant{}));
}

const std::optional<IdentityKey>& GameClient::server_key() const {
    return impl_->connection.server_key();
}

PlayerId GameClient::self(LocalIndex index) const {
    return impl_->seats.id(index);
}

std::optional<LocalIndex> GameClient::local_index(PlayerId id) const {
    for (LocalIndex index = 0; index < max_local_players && id != PlayerId::none; ++index) {
        if (self(index) == id) {
            return index;
        }
    }
    return std::nullopt;
}

bool GameClient::has_player(LocalIndex index) const {
    return impl_->seats.has(index);
}

bool GameClient::spectating() const {
    return impl_->seats.spectating();
}

std::optional<std::uint8_t> GameClient::wanted_color(LocalIndex index) const {
    return impl_->seats.wanted_color(index);
}

bool GameClient::can_pause() const {
    const LocalPlayerView* const player = view().primary();
    return impl_->connection.welcome().can_pause ||
           (player != nullptr && player->choice &&
            std::ranges::count(lobby().players, false, &LobbyPlayer::bot) == 1);
}

const Lobby& GameClient::lobby() const {
    return impl_->lobby;
}

bool GameClient::in_run() const {
    return impl_->view.run != 0;
}

const View& GameClient::view() const {
    return impl_->view;
}

const std::deque<ChatLine>& GameClient::chat() const {
    return impl_->chat;
}

const NetHistory& GameClient::history() const {
    return impl_->net_graph.history();
}

JsonObject GameClient::report() const {
    JsonObject report = report_of(0);
    JsonObject& players = report["players"] = JsonObject::array();
    for (LocalIndex index = 0; index < max_local_players && !spectating(); ++index) {
        if (has_player(index)) {
            players.push_back(report_of(index));
        }
    }
    return report;
}

JsonObject GameClient::report_of(LocalIndex index) const {
    const ServerConnection& connection = impl_->connection;
    return player_report({connection.counters(), connection.route(), connection.settings().spectate},
                         impl_->stats, impl_->view, self(index), index);
}

} // namespace buckshot
