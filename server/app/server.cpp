#include "server/app/server.hpp"

#include "common/base/version.hpp"
#include "server/match/save_file.hpp"

#include <fmt/format.h>

#include <utility>

namespace buckshot::server {
namespace {

/// After a stall longer than this, the missed ticks are skipped. Simulating them in a burst would damage
/// players who had no chance to react.
constexpr Duration max_catch_up = 100ms;
constexpr Duration lobby_interval = 100ms;
constexpr Duration ping_interval = 2s;
/// Short enough for the console and signals to feel prompt.
constexpr Duration idle_wait = 100ms;
constexpr ByteBudget local_budget{9'000, 9'000};

} // namespace

Server::Server(const MatchSettings& match, const ListenSettings& settings, Bans bans, const Log& log)
    : name_(settings.name),
      log_(log),
      roster_(settings.max_players, match.bots),
      match_(match),
      connections_(roster_, settings.password, std::move(bans), log) {}

std::uint16_t Server::listen(const Network& network, Ip bind, std::uint16_t port) {
    OpenPort listener =
        network.listen(bind, port, [this](ByteView request) { return answer_query(request); });
    connections_.attach(std::move(listener.transport), TransportKind::network);
    return listener.port;
}

void Server::update(Instant now) {
    now_ = now;
    connections_.receive(now, [this](Connection& connection, const ClientMessage& message) {
        std::visit([&](const auto& request) { this->handle(connection, request); }, message);
    });
    if (roster_.human_count() == 0 && match_.phase() != MatchPhase::waiting) {
        log_("everyone has gone; back to the lobby");
        match_.return_to_lobby();
    }
    if (match_.ready_check(roster_, now)) {
        restart();
    }
    run_due_ticks();
    broadcast_lobby();
    connections_.flush();
}

void Server::wait(Instant now) {
    const Duration idle = connections_.empty() ? idle_wait : tick_duration;
    connections_.wait(next_tick_ ? *next_tick_ - now : idle);
}

void Server::restart() {
    match_.start_run(roster_);
    paused_ = false;
    log_(fmt::format("run {} begins: {}, seed {}", match_.totals().runs, def(match_.settings().mode).id,
                     match_.world()->seed));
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
    const std::uint32_t run = match_.totals().runs;
    cmds_.clear();
    connections_.for_each_joined([&](Connection& connection) {
        if (const auto input = connection.inputs.pop(); input && connection.run == run) {
            cmds_.push_back({connection.player, *input});
        }
    });
    const MatchPhase before = match_.phase();
    match_.tick(roster_, cmds_);
    const sim::World& world = *match_.world();
    if (match_.phase() != before) {
        log_(fmt::format("run {} is over: wave {}, score {}", run, world.wave, world.score));
    }
    if (const auto& point = match_.settings().resume; point && match_.made_recovery_point()) {
        store_recovery_point(*point);
    }
    connections_.for_each_joined([&](Connection& connection) {
        if (const sim::Player* const player = world.find(connection.player)) {
            replicate(connection, *player);
        }
    });
}

void Server::store_recovery_point(const Checkpoint& point) {
    storage::Warnings warnings;
    const bool stored = !data_dir_.empty() && save_recovery_point(data_dir_, point, warnings);
    std::ranges::for_each(warnings, log_);
    connections_.announce({.code = stored ? NoticeCode::run_saved : NoticeCode::run_not_saved,
                           .number = static_cast<std::uint32_t>(point.wave)});
}

void Server::replicate(Connection& connection, const sim::Player& player) {
    const sim::World& world = *match_.world();
    if (const std::uint32_t run = match_.totals().runs; connection.run != run) {
        connection.run = run;
        connection.inputs = {};
        connection.replicator.restart();
        connection.send(Channel::reliable, RunStarted{run, world.settings.mode, world.seed,
                                                      world.settings.ranked(), world.settings.difficulty});
    }
    connection.replicator.queue_events(world, player, match_.events());

    // Clients get their snapshots on different ticks, to spread the work.
    if (!connection.local && (world.tick + static_cast<Tick>(player.slot)) % snapshot_interval != 0) {
        return;
    }
    const ByteBudget bytes{
        static_cast<std::size_t>(std::max(connection.downstream.available(now_), 0.0F)),
        static_cast<std::size_t>(Connection::bytes_per_second * snapshot_interval * tick_seconds)};
    for (Snapshot& snapshot :
         connection.replicator.snapshot(world, player, static_cast<RunTag>(connection.run), connection.inputs,
                                        connection.local ? local_budget : bytes)) {
        connection.send(Channel::unreliable, std::move(snapshot));
    }
}

void Server::broadcast_lobby() {
    bool urgent = lobby_.phase != match_.phase();
    connections_.for_each_joined(
        [&](const Connection& connection) { urgent = urgent || !connection.knows_lobby; });
    if (!urgent && now_ - lobby_sent_ < lobby_interval) {
        return;
    }
    lobby_sent_ = now_;
    if (now_ - pings_updated_ >= ping_interval) {
        pings_updated_ = now_;
        connections_.for_each_joined([this](const Connection& connection) {
            const float ping = connection.local ? 0 : connection.ping.round_trip().count();
            roster_.find(connection.player)->player.ping_ms = static_cast<std::uint16_t>(ping);
        });
    }
    Lobby lobby{.server_name = name_,
                .phase = match_.phase(),
                .mode = match_.settings().mode,
                .leader = roster_.leader(),
                .max_players = static_cast<std::uint8_t>(roster_.max_players()),
                .starts_in = static_cast<std::uint8_t>(match_.seconds_to_start(now_)),
                .difficulty = match_.settings().difficulty,
                .resumes_after = match_.settings().resume ? match_.settings().resume->wave : 0};
    for (const PlayerSlot& slot : roster_.slots()) {
        lobby.players.push_back(slot.player);
    }
    connections_.for_each_joined([&, changed = lobby != lobby_](Connection& connection) {
        if (!std::exchange(connection.knows_lobby, true) || changed) {
            connection.send(Channel::reliable, lobby);
        }
    });
    lobby_ = std::move(lobby);
}

Bytes Server::answer_query(ByteView request) {
    const auto query = decode<StatusQuery>(request);
    return query && queries_.take(now_) ? encode(StatusReply{query->timestamp, status()}) : Bytes{};
}

ServerStatus Server::status() const {
    const bool playing = match_.phase() == MatchPhase::playing;
    return {.protocol = protocol_version,
            .version = std::string(game_version()),
            .name = name_,
            .mode = std::string(def((playing ? match_.world()->settings : match_.settings()).mode).id),
            .wave = static_cast<std::uint16_t>(playing ? match_.world()->wave : 0),
            .players = static_cast<std::uint8_t>(roster_.human_count()),
            .max_players = static_cast<std::uint8_t>(roster_.max_players()),
            .password = connections_.has_password()};
}

} // namespace buckshot::server
