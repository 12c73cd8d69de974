// GameClient's private state, and what each message from the server does to it.

#pragma once

#include "client/net/autopilot.hpp"
#include "client/net/client_world.hpp"
#include "client/net/game_client.hpp"
#include "client/net/local_seats.hpp"
#include "client/net/server_connection.hpp"
#include "client/net/stats/net_graph_sampler.hpp"

#include <utility>

namespace buckshot {

struct GameClient::Impl {
    static constexpr std::size_t max_chat_lines = 50;
    /// How long the bot leaves the game-over panel up.
    static constexpr Duration bot_restart_delay = 3s;
    static constexpr Duration ready_retry = 1s;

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

    /// A message about the run is dropped until this connection has said which run that is.
    void pass_to_world(const auto& message) {
        if (world && run_confirmed) {
            world->receive(message);
        }
    }

    void handle(const Snapshot& snapshot) { pass_to_world(snapshot); }
    void handle(const RecordUpdate& update) { pass_to_world(update); }
    void handle(const TerrainUpdate& update) { pass_to_world(update); }
    void handle(const Builds& builds) { pass_to_world(builds); }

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
        const auto count = static_cast<std::uint64_t>(
            std::ranges::count_if(view.entities, [screen](const EntityView& entity) {
                return is_creature(entity.type) && screen.contains(entity.position);
            }));
        ++counters.frames;
        counters.monsters_in_view_sum += count;
        counters.monsters_in_view_max = std::max(counters.monsters_in_view_max, count);
    }
};

} // namespace buckshot
