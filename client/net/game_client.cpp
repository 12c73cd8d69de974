#include "client/net/game_client.hpp"

#include "client/net/autopilot.hpp"
#include "client/net/client_world.hpp"
#include "client/net/local_seats.hpp"
#include "client/net/player_report.hpp"
#include "client/net/server_connection.hpp"
#include "client/net/stats/net_graph_sampler.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace buckshot {
namespace {

constexpr std::size_t max_chat_lines = 50;
/// How long the bot leaves the game-over panel up.
constexpr Duration bot_restart_delay = 3s;
constexpr Duration ready_retry = 1s;
/// The view size is rounded up in steps of this, so camera look-ahead does not send a message every frame.
constexpr float view_size_step = 32;

/// Leaves zero and the standard view as they are.
Vec2 rounded_up(Vec2 size) {
    const auto in_steps = [](float length, float standard) {
        return length > 0 ? standard + std::ceil((length - standard) / view_size_step) * view_size_step : 0;
    };
    return tuning::world.clamp(
        {in_steps(size.x, tuning::standard_view.x), in_steps(size.y, tuning::standard_view.y)});
}

} // namespace

struct GameClient::Impl {
    ServerConnection connection;
    LocalSeats seats{connection};
    Lobby lobby;
    std::deque<ChatLine> chat;
    ClientStats stats;
    NetGraphSampler net_graph;
    std::optional<ClientWorld> world;
    PerLocalPlayer<Autopilot> autopilots;
    View view;

    SeatId seat{};
    std::uint32_t runs = 0;
    bool run_confirmed = false; ///< Whether RunStarted has arrived on the current connection.
    bool paused = false;
    float speed = 1;
    PlayerId watched = PlayerId::none; ///< Whom a spectator last asked to follow.
    ViewSize view_size{.each = tuning::standard_view};
    std::optional<Instant> now;
    Instant ready_at;

    Impl(std::unique_ptr<Transport> transport, JoinSettings settings)
        : connection(std::move(transport), std::move(settings)) {}

    void forget_run() {
        world.reset();
        view = {};
    }

    void handle(const Welcome& welcome) {
        // A new seat may be on a server that has restarted.
        const bool new_seat = std::exchange(seat, welcome.seat) != welcome.seat;
        if (new_seat) {
            forget_run();
        }
        seats.on_welcome(welcome, new_seat);
        if (welcome.spectator) {
            connection.send(Channel::reliable, Watch{watched});
        }
        run_confirmed = false;
        connection.send(Channel::reliable, SetViewSize{view_size});
        connection.send(Channel::reliable, SetPaused{paused});
    }

    void handle(const Seated& seated) {
        seats.on_seated(seated);
        update_local_players();
    }

    void update_local_players() {
        if (world) {
            world->set_local_players(seats.hunters());
        }
    }

    void handle(const Spectators& spectators) { lobby.spectators = spectators.list; }

    void handle(Lobby message) {
        if (message.phase == MatchPhase::over && lobby.phase == MatchPhase::playing) {
            ready_at = *now + bot_restart_delay;
        }
        message.spectators = std::move(lobby.spectators);
        lobby = std::move(message);
        if (lobby.phase == MatchPhase::waiting) {
            forget_run();
        }
    }

    void handle(const RunStarted& run) {
        run_confirmed = true;
        if (world && world->is_same_run(run)) {
            world->reconnect();
        } else {
            world.emplace(run, connection.welcome().local, stats);
            ++runs;
        }
        update_local_players();
    }

    void handle(const Snapshot& snapshot) {
        if (world && run_confirmed) {
            world->receive(snapshot);
        }
    }

    void handle(const RecordUpdate& update) {
        if (world && run_confirmed) {
            world->receive(update);
        }
    }

    void handle(const TerrainUpdate& update) {
        if (world && run_confirmed) {
            world->receive(update);
        }
    }

    void handle(const Builds& builds) {
        if (world && run_confirmed) {
            world->receive(builds);
        }
    }

    void handle(const Chat& line) {
        if (chat.size() == max_chat_lines) {
            chat.pop_front();
        }
        const LobbyPlayer* const speaker = lobby.find_anyone(line.from);
        chat.push_back(
            {line.from, speaker != nullptr ? speaker->name : "", line.text, now.value_or(Instant{})});
    }

    void handle(const Notice& notice) { handle(Chat{.text = to_text(notice)}); }

    void handle(const MapPing& map_ping) {
        if (view.find(map_ping.from) != nullptr) {
            std::erase_if(view.map_pings,
                          [&](const MapPingView& old) { return old.player == map_ping.from; });
            view.map_pings.push_back({map_ping.from, map_ping.position});
            view.events.push_back(
                {EventKind::map_ping, static_cast<Tick>(view.tick), map_ping.position, map_ping.from});
        }
    }

    /// ServerConnection handles the other messages.
    static void handle(const auto& /*message*/) {}

    void answer_ready_check() {
        const JoinSettings& settings = connection.settings();
        const LobbyPlayer* const self = lobby.find(connection.welcome().player);
        const bool answers = settings.autoplay || (settings.auto_ready && view.run == 0);
        if (answers && self != nullptr && !self->ready && lobby.phase != MatchPhase::playing &&
            *now >= ready_at) {
            ready_at = *now + ready_retry;
            connection.send(Channel::reliable, SetReady{true});
        }
    }

    void buy(const Order& order, LocalIndex index) {
        connection.send(Channel::reliable, Buy{world->tag(), order, index});
    }

    void let_bots_play(Seconds elapsed, PerLocalPlayer<Intent>& intents) {
        for (const LocalPlayerView& player : view.local_players) {
            if (seats.id(player.index) != player.id) {
                continue; // They have left since the last frame.
            }
            Autopilot& autopilot = autopilots.at(player.index);
            intents.at(player.index) =
                autopilot.update(elapsed, view, player, world->predictor(player.index));
            if (const auto order = autopilot.take_order()) {
                buy(*order, player.index);
            }
            if (const auto pick = autopilot.take_pick()) {
                connection.send(Channel::reliable, PickReward{world->tag(), *pick, player.index});
            }
            if (const auto road = autopilot.take_vote()) {
                connection.send(Channel::reliable, VoteForRoad{world->tag(), *road, player.index});
            }
        }
    }

    void update_world(Seconds elapsed, PerLocalPlayer<Intent> intents) {
        if (view.run != runs) {
            view = {.run = runs};
        } else if (connection.settings().autoplay) {
            let_bots_play(elapsed, intents);
        }
        if (const auto inputs = world->update(elapsed, intents, view); inputs && run_confirmed) {
            connection.send(Channel::unreliable, *inputs);
        }
        for (PlayerView& player : view.players) {
            if (const LobbyPlayer* const listed = lobby.find(player.id)) {
                player.name = listed->name;
                player.color_index = listed->color_index;
            }
        }
        for (MapPingView& map_ping : view.map_pings) {
            map_ping.age += elapsed;
        }
        std::erase_if(view.map_pings,
                      [](const MapPingView& map_ping) { return map_ping.age >= MapPingView::lifetime; });
        for (const LocalPlayerView& player : view.local_players) {
            count_monsters_around(player.id, stats.players.at(player.index));
        }
        count_monsters_around(view.watched, stats.players.front());
    }

    void count_monsters_around(PlayerId id, PlayerCounters& counters) const {
        const PlayerView* const player = view.find(id);
        if (player == nullptr) {
            return;
        }
        const Aabb screen = view_around(player->position, tuning::standard_view);
        const auto count = static_cast<std::uint64_t>(std::ranges::count_if(
            view.entities, [screen](const EntityView& entity) { return screen.contains(entity.position); }));
        ++counters.frames;
        counters.monsters_in_view_sum += count;
        counters.monsters_in_view_max = std::max(counters.monsters_in_view_max, count);
    }
};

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
    return player_report(impl_->connection, impl_->stats, impl_->view, self(index), index);
}

void GameClient::add_player(ExtraPlayer player) {
    if (!has_player(player.index)) {
        impl_->stats.players.at(player.index) = {};
        impl_->seats.add(std::move(player));
    }
}

void GameClient::remove_player(LocalIndex index) {
    impl_->seats.remove(index);
    impl_->update_local_players();
}

void GameClient::watch(PlayerId player) {
    impl_->watched = player;
    impl_->connection.send(Channel::reliable, Watch{player});
}

void GameClient::take_place() {
    impl_->connection.send(Channel::reliable, TakePlace{});
}

void GameClient::set_ready(bool ready) {
    impl_->connection.send(Channel::reliable, SetReady{ready});
}

void GameClient::choose_mode(Mode mode, Difficulty difficulty, int peril, bool daily) {
    impl_->connection.send(Channel::reliable, ChooseMode{mode, difficulty, peril, daily});
}

void GameClient::choose_seed(std::optional<Seed> seed) {
    impl_->connection.send(Channel::reliable, ChooseSeed{seed});
}

void GameClient::choose_to_go_on(bool go_on) {
    impl_->connection.send(Channel::reliable, ChooseToGoOn{go_on});
}

void GameClient::choose_kit(const Kit& kit, LocalIndex index) {
    impl_->seats.choose_kit(index, kit);
}

void GameClient::control(const Control& control) {
    impl_->connection.send(Channel::reliable, control);
}

void GameClient::choose_color(std::uint8_t color_index, LocalIndex index) {
    impl_->seats.choose_color(index, color_index);
}

void GameClient::unban(std::string_view name) {
    impl_->connection.send(Channel::reliable, Unban{std::string(name)});
}

void GameClient::cast_ballot(bool yes) {
    impl_->connection.send(Channel::reliable, CastBallot{yes});
}

void GameClient::mute(PlayerId player, bool muted) {
    impl_->connection.send(Channel::reliable, Mute{player, muted});
}

void GameClient::tell(std::string text) {
    impl_->handle(Chat{.text = std::move(text)});
}

void GameClient::buy(Ware ware, LocalIndex index) {
    place_order({ware}, index);
}

void GameClient::place_order(Order order, LocalIndex index) {
    if (const LocalPlayerView* const buyer = view().local_at(index);
        impl_->world && buyer != nullptr && buyer->stall) {
        order.serial = buyer->stall->serial;
        impl_->buy(order, index);
    }
}

void GameClient::pick(std::optional<std::uint8_t> option, LocalIndex index) {
    if (const LocalPlayerView* const picker = view().local_at(index);
        impl_->world && picker != nullptr && picker->choice) {
        impl_->connection.send(Channel::reliable,
                               PickReward{impl_->world->tag(), {picker->choice->serial, option}, index});
    }
}

void GameClient::vote_for_road(Road road, LocalIndex index) {
    if (impl_->world) {
        impl_->connection.send(Channel::reliable, VoteForRoad{impl_->world->tag(), road, index});
    }
}

void GameClient::rename(std::string_view name, LocalIndex index) {
    impl_->seats.rename(index, std::string(name));
}

void GameClient::say(std::string_view text) {
    impl_->connection.send(Channel::reliable, Chat{.text = std::string(text)});
}

void GameClient::send_map_ping(Vec2 position, LocalIndex index) {
    impl_->connection.send(Channel::reliable, MapPing{self(index), position});
}

void GameClient::set_paused(bool paused) {
    if (paused != impl_->paused) {
        impl_->paused = paused;
        impl_->connection.send(Channel::reliable, SetPaused{paused});
    }
}

void GameClient::set_speed(float speed) {
    impl_->speed = speed;
}

void GameClient::set_view_size(ViewSize size) {
    size = {rounded_up(size.each), rounded_up(size.group)};
    if (size != impl_->view_size) {
        impl_->view_size = size;
        impl_->connection.send(Channel::reliable, SetViewSize{size});
    }
}

void GameClient::leave() {
    impl_->connection.leave();
}

} // namespace buckshot
