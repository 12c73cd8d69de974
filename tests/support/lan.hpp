#pragma once

#include "client/net/game_client.hpp"
#include "common/net/memory_transport.hpp"
#include "common/net/network_simulator.hpp"
#include "server/app/server.hpp"

#include <list>

namespace buckshot::test {

/// 150 ms, ±20 ms and 5% loss each way: the connection that the game is meant to hide.
inline constexpr NetworkConditions bad_wifi{150ms, 20ms, 0.05F};

/// A real client, without its screen, behind a link that can be spoilt.
struct Guest {
    NetworkSimulator* simulator;
    GameClient session;
    Intent intent;
    Duration frame_time = tick_duration;
    Instant next_frame;
    /// Called before each frame, and after it.
    std::function<void(Guest&)> steer;
    std::function<void(const View&)> watch;

    Guest(std::unique_ptr<NetworkSimulator> transport, JoinSettings settings)
        : simulator(transport.get()), session(std::move(transport), std::move(settings)) {}

    [[nodiscard]] const PlayerView& self() const { return *session.view().find(session.self()); }
    /// A number from its report.
    [[nodiscard]] double reported(std::string_view key) const;
};

/// A real server and its clients in one thread, on a clock that moves only when told to.
class Lan {
public:
    explicit Lan(const MatchSettings& match, const ListenSettings& listen = {}, server::Bans bans = {});

    Guest& join(JoinSettings settings, NetworkConditions conditions = {}, Ip address = loopback_ip);
    /// Joins, gets ready, and waits until the run shows.
    Guest& play(NetworkConditions conditions = {});
    /// Removes a guest, who says goodbye if the link lets them.
    void remove(const Guest& guest);

    void run(Duration time);
    /// Returns whether `done` came true within `limit`.
    bool run_until(Duration limit, const std::function<bool()>& done);

    [[nodiscard]] const sim::World& world() { return *server.match().world(); }
    /// For setting a scene, which no real client could.
    [[nodiscard]] sim::World& edit_world() { return const_cast<sim::World&>(world()); }

    Instant now = Instant(1h);
    Duration step = tick_duration / 4;
    MemoryNetwork network;
    std::vector<std::string> log;
    server::Server server;
    std::list<Guest> guests;
    /// Called after each tick with the real time that the server has worked since the last.
    std::function<void(Duration)> on_tick = [](Duration) {};

private:
    void advance();

    Seed links_ = 0;
    Duration work_{};
};

/// Walks in a circle of `radius`, aiming ahead.
std::function<void(Guest&)> circling(float radius, bool firing = false);

} // namespace buckshot::test
