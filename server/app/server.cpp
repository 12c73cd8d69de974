#include "server/app/server.hpp"

#include "common/base/version.hpp"
#include "common/protocol/controls.hpp"
#include "server/app/idle_kick.hpp"
#include "server/app/open_ports.hpp"
#include "server/invites/invite_service.hpp"
#include "server/invites/webrtc_invites.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::server {
namespace {

/// After a stall longer than this, the missed ticks are skipped. Simulating them in a burst would damage
/// players who had no chance to react.
constexpr Duration max_catch_up = 100ms;
/// Short enough for the console and signals to feel prompt.
constexpr Duration idle_wait = 100ms;
/// Limits the work per update. The transport queues a few hundred, and drops the rest of a flood.
constexpr int max_connectionless_per_update = 32;

} // namespace

Server::Server(const MatchSettings& match, const ListenSettings& settings, Bans bans, const Log& log,
               const Identity& identity)
    : listen_(settings),
      configured_(match),
      log_(log),
      identity_(identity),
      roster_(settings.max_players, match.bots),
      match_(match),
      connections_(roster_, identity, settings.password, std::move(bans), log),
      controls_(match_, roster_, connections_, [this] { restart(); }),
      saves_(match_, roster_, connections_, log) {}

std::uint16_t Server::listen(const Network& network, const std::filesystem::path& data_dir, const Log& warn) {
    auto [listener, web] = open_ports(network, listen_);
    connections_.attach(std::move(listener.transport), TransportKind::network);
    web_ = web.get();
    if (web) {
        connections_.attach(std::move(web), TransportKind::network, /*wakes_first=*/true);
    }
    connectionless_ = listener.connectionless;
    if (!data_dir.empty()) {
        invite_secret_.open(data_dir, {listen_.bind, listen_.port}, warn);
    }
    connections_.handshake().set_invite_secret(invite_secret_.get());
    connections_.handshake().set_invite_only(listen_.invite_only);
    invites_ =
        std::make_unique<InviteService>(network, *connectionless_, listen_, identity_, invite_secret_.get());
    return listener.port;
}

void Server::listen_by_webrtc(const PageNetwork& network) {
    std::unique_ptr<WebRtcTransport> transport = network.open_webrtc(listen_.stun_servers);
    invites_ =
        std::make_unique<WebRtcInvites>(*transport, network.site_url(), identity_, invite_secret_.get());
    connections_.attach(std::move(transport), TransportKind::network);
    connections_.handshake().set_invite_secret(invite_secret_.get());
    connections_.handshake().set_invite_only(true);
}

void Server::new_invite(StoredSecret::Saved saved) {
    invite_secret_.replace(std::move(saved));
    connections_.handshake().set_invite_secret(invite_secret_.get());
    invites_->set_secret(invite_secret_.get());
}

void Server::set_rules(const ServerRules& rules) {
    if (std::exchange(rules_, rules).rotation != rules.rotation) {
        rotation_index_ = 0;
        if (match_.phase() != MatchPhase::playing) {
            rotate();
        }
    }
    connections_.admission().use_allow_list(rules.allow_list);
}

void Server::reconfigure(const MatchSettings& match, const ListenSettings& settings) {
    if (settings.password != listen_.password) {
        connections_.handshake().set_password(settings.password);
    }
    if (listening()) {
        set_internet(settings.internet);
    }
    if (web_ != nullptr) {
        web_->set_server_name(settings.name);
    }
    roster_.set_max_players(settings.max_players);
    if (match.bots != configured_.bots) {
        roster_.set_bots(match.bots);
    }
    if (match != configured_) {
        match_.reconfigure(match, match.mode == configured_.mode);
    }
    listen_ = settings;
    configured_ = match;
}

void Server::update(Instant now) {
    now_ = now;
    connections_.receive(now, [this](Connection& connection, const ClientMessage& message) {
        if (!std::holds_alternative<UserCmds>(message)) {
            roster_.find(connection.player)->last_active = now_;
        }
        std::visit([&](const auto& request) { this->handle(connection, request); }, message);
    });
    if (listening()) {
        receive_connectionless();
        invites_->update(now);
        invite_secret_.update();
    }
    if (controls_.vote() || match_.ready_check().held()) {
        controls_.update(lobby(), now);
    }
    if (const auto idler = find_idle_player(roster_, match_, rules_.idle_kick, now)) {
        connections_.kick(*idler, DisconnectReason::idle);
    }
    if (roster_.human_count() == 0 && match_.phase() != MatchPhase::waiting) {
        log_("everyone has gone; back to the lobby");
        abandon_run();
        match_.return_to_lobby();
    }
    if (match_.should_start(roster_, now)) {
        restart();
    }
    run_due_ticks();
    saves_.update();
    broadcast_lobby();
    connections_.flush();
}

void Server::receive_connectionless() {
    for (int count = 0; connectionless_ != nullptr && count < max_connectionless_per_update; ++count) {
        const std::optional<Datagram> datagram = connectionless_->receive();
        if (!datagram) {
            return;
        }
        if (const Bytes reply = answer_query(datagram->bytes); !reply.empty()) {
            connectionless_->send(datagram->path, reply);
        } else {
            invites_->receive(*datagram, now_);
        }
    }
}

void Server::wait(Instant now, double speed) {
    const Duration idle = connections_.empty() ? idle_wait : tick_duration;
    connections_.wait(next_tick_ ? std::chrono::ceil<Duration>((*next_tick_ - now) / speed) : idle);
}

void Server::restart() {
    abandon_run();
    const std::optional<ResumePoint> point = match_.resume_point();
    match_.start_run(roster_);
    connections_.for_each_joined([](Connection& connection) { connection.menu_open = false; });
    log_(fmt::format("run {} begins: {}, seed {}", match_.totals().runs, def(match_.settings().mode).id,
                     match_.world()->seed));
    if (point && !point->retry) {
        connections_.announce(
            {.code = NoticeCode::run_resumes, .number = static_cast<std::uint32_t>(point->wave)});
    }
}

bool Server::set_paused(bool paused) {
    const Control control{paused ? ControlKind::pause : ControlKind::resume};
    const bool changes = applies(lobby(), PlayerId::none, control);
    if (changes) {
        controls_.apply(control, "", now_);
    }
    return changes;
}

void Server::stop(bool may_restart) {
    saves_.finish();
    invite_secret_.finish();
    abandon_run();
    const std::optional<SavedRun>& campaign = match_.autosaver().run();
    connections_.disconnect_all(may_restart && campaign && campaign->autosave ? DisconnectReason::restarting
                                                                              : DisconnectReason::host_left);
}

bool Server::ticking() const {
    const bool anyone_here = std::ranges::any_of(
        roster_.slots(), [](const PlayerSlot& slot) { return !slot.player.bot && !slot.away(); });
    const bool waits_for_menu =
        connections_.has_player_in_menu() && (!connections_.on_network() || match_.is_lone_chooser(roster_));
    return match_.phase() != MatchPhase::waiting && anyone_here && !waits_for_menu &&
           !match_.pause().active(now_);
}

void Server::run_due_ticks() {
    if (!ticking()) {
        next_tick_.reset();
        return;
    }
    next_tick_ = next_tick_.value_or(now_);
    if (now_ - *next_tick_ > max_catch_up) {
        late_ticks_ += static_cast<std::uint64_t>((now_ - *next_tick_) / tick_duration);
        next_tick_ = now_;
    }
    for (; *next_tick_ <= now_; *next_tick_ += tick_duration) {
        late_ticks_ += now_ - *next_tick_ >= tick_duration ? 1U : 0U;
        tick();
    }
}

void Server::tick() {
    cmds_.clear();
    connections_.for_each_joined([this](Connection& connection) { gather_input(connection); });
    const MatchPhase before = match_.phase();
    match_.tick(roster_, cmds_);
    saves_.on_tick();
    if (match_.phase() != before) {
        end_run();
    }
    connections_.for_each_joined([this](Connection& connection) { replicate(connection); });
}

void Server::gather_input(Connection& connection) {
    for (ConnectedPlayer& player : connection.players) {
        const std::optional<UserCmd> input = player.inputs.pop();
        if (!input || connection.run != match_.totals().runs) {
            continue;
        }
        cmds_.push_back({player.id, *input});
        UserCmd controls = *input;
        controls.view_tick = 0;
        if (std::exchange(player.last_cmd, controls) != controls) {
            roster_.find(player.id)->last_active = now_;
        }
    }
}

void Server::end_run() {
    const sim::World& world = *match_.world();
    log_(fmt::format("run {} is over: wave {}, score {}", match_.totals().runs, world.wave, world.score));
    on_run_end_();
    rotate();
}

void Server::rotate() {
    if (!rules_.rotation.empty() && match_.suggest_mode(rules_.rotation[rotation_index_])) {
        rotation_index_ = (rotation_index_ + 1) % rules_.rotation.size();
    }
}

void Server::abandon_run() {
    if (match_.phase() == MatchPhase::playing) {
        on_run_end_();
    }
}

Bytes Server::answer_query(ByteView request) {
    const auto query = decode<StatusQuery>(request);
    if (!query || !queries_.take(now_)) {
        return {};
    }
    const StatusReply reply{query->timestamp, status()};
    return query->searching ? encode(SearchReply{id_, connections_.handshake().needs_invite(), reply})
                            : encode(reply);
}

ServerStatus Server::status() const {
    const bool playing = match_.phase() == MatchPhase::playing;
    return {.protocol = protocol_version,
            .version = std::string(game_version()),
            .name = listen_.name,
            .mode = std::string(def((playing ? match_.world()->settings : match_.settings()).mode).id),
            .wave = static_cast<std::uint16_t>(playing ? match_.world()->wave : 0),
            .players = static_cast<std::uint8_t>(roster_.human_count()),
            .max_players = static_cast<std::uint8_t>(roster_.max_players()),
            .password = connections_.handshake().has_password()};
}

} // namespace buckshot::server
