#pragma once

#include "client/net/game_client.hpp"
#include "common/net/memory_transport.hpp"
#include "common/net/network_simulator.hpp"
#include "server/app/server.hpp"

#include <list>

namespace buckshot::test {

/// 150 ms, ±20 ms and 5% loss each way: the connection that the netcode is meant to hide.
inline constexpr NetworkConditions bad_wifi{150ms, 20ms, 0.05F};

/// A real client without a screen, connected through a network simulator.
struct Guest {
    NetworkSimulator* simulator;
    GameClient session;
    PerLocalPlayer<Intent> intents;
    Intent& intent = intents[0];
    Duration frame_time = tick_duration;
    Instant next_frame;
    /// During a run, `steer` is called before each frame and `watch` after it.
    std::function<void(Guest&)> steer;
    std::function<void(const View&)> watch;

    Guest(std::unique_ptr<NetworkSimulator> transport, JoinSettings settings)
        : simulator(transport.get()), session(std::move(transport), std::move(settings)) {}

    [[nodiscard]] const PlayerView& self(LocalIndex index = 0) const {
        return *session.view().find(session.self(index));
    }
    /// The value of `key` in a local player's --report entry.
    [[nodiscard]] double reported(std::string_view key, LocalIndex index = 0) const;
};

/// A real server and its clients in one thread, on a simulated clock that the test advances.
class Lan {
public:
    explicit Lan(const MatchSettings& match, const ListenSettings& listen = {}, server::Bans bans = {});

    Guest& join(JoinSettings settings, NetworkConditions conditions = {}, Ip address = loopback_ip);
    /// Joins, gets ready, and waits until the client is in the run.
    Guest& play(NetworkConditions conditions = {}, const Identity& identity = Identity::generate());
    /// Like `play`, for `count` players at one machine. They are called `name`, "`name` 2" and so on.
    Guest& play_together(std::size_t count, NetworkConditions conditions = {},
                         JoinSettings settings = {.name = "Sofa"});
    /// Destroys a guest. Its Leave message reaches the server only if the network conditions allow.
    void remove(const Guest& guest);

    /// Destroys a guest as SIGKILL would: the server hears nothing more.
    void kill(const Guest& guest);
    /// Replaces the server with a new one after `downtime`, without a word to the guests. What is sent to the
    /// server meanwhile is lost.
    void replace_server(Duration downtime, const MatchSettings& match, const ListenSettings& listen = {});

    void run(Duration time);
    /// Returns whether `done` returned true within `limit`.
    bool run_until(Duration limit, const std::function<bool()>& done);

    [[nodiscard]] const sim::World& world() { return *server.match().world(); }
    /// Lets a test set up the world directly, which no real client can do.
    [[nodiscard]] sim::World& edit_world() { return const_cast<sim::World&>(world()); }

    Instant now = Instant(1h);
    Duration step = tick_duration / 4;
    MemoryNetwork network;
    std::vector<std::string> log;
    Identity server_identity = Identity::generate();
    server::Server server;
    std::list<Guest> guests;
    /// Called after each tick with the real time that the server has spent since the previous tick.
    std::function<void(Duration)> on_tick = [](Duration) {};

private:
    void advance();
    server::Log logger();

    bool server_down_ = false;
    Seed simulator_seed_ = 0;
    Duration server_time_{};
};

/// Walks in a circle of `radius`, aiming ahead. Each local player has a circle of their own.
std::function<void(Guest&)> circling(float radius, bool firing = false);
/// Every player who is steered by this walks side by side round one circle, each aiming and firing their own
/// way.
std::function<void(Guest&)> walking_together(const Lan& lan);

} // namespace buckshot::test
