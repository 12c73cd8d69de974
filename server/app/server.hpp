#pragma once

#include "common/game/state/match_settings.hpp"
#include "common/net/network.hpp"
#include "server/match/match.hpp"
#include "server/net/connections.hpp"

namespace buckshot::server {

/// The whole server, dedicated or embedded. The caller supplies the time and the transports, and only `wait`
/// blocks.
class Server {
public:
    Server(const MatchSettings& match, const ListenSettings& settings, Bans bans = {},
           const Log& log = no_log);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// Opens the UDP port and returns its number. On failure, throws a RuntimeError that names the port.
    std::uint16_t listen(const Network& network, Ip bind, std::uint16_t port);

    /// Sets where recovery points are saved. Without a directory they are kept only in memory.
    void set_data_directory(const std::filesystem::path& data_dir) { data_dir_ = data_dir; }

    /// Handles received packets and simulates the ticks that are due.
    void update(Instant now);
    /// Sleeps until a packet arrives or there is something to do.
    void wait(Instant now);
    /// Starts a new run immediately. The roster must have at least one human.
    void restart();

    /// The reply to a connectionless datagram, or no bytes to send nothing.
    Bytes answer_query(ByteView request);
    [[nodiscard]] ServerStatus status() const;

    [[nodiscard]] Connections& connections() { return connections_; }
    [[nodiscard]] Roster& roster() { return roster_; }
    [[nodiscard]] Match& match() { return match_; }
    /// Ticks that began a whole tick late, or were skipped after a stall.
    [[nodiscard]] std::uint64_t late_ticks() const { return late_ticks_; }

private:
    void handle(Connection& connection, const UserCmds& inputs);
    void handle(Connection& connection, const SetReady& request);
    void handle(Connection& connection, const ChooseMode& request);
    void handle(Connection& connection, const Buy& request);
    void handle(Connection& connection, const Rename& request);
    void handle(Connection& connection, const Chat& chat);
    void handle(Connection& connection, const MapPing& map_ping);
    void handle(Connection& connection, const SetPaused& request);
    static void handle(Connection& connection, const SetViewSize& request);
    /// Other messages are handled by Connections, or are meaningless after joining.
    static void handle(Connection& /*connection*/, const auto& /*message*/) {}

    [[nodiscard]] bool ticking() const { return match_.phase() != MatchPhase::waiting && !paused_; }
    void run_due_ticks();
    void tick();
    void store_recovery_point(const Checkpoint& point);
    void replicate(Connection& connection, const sim::Player& player);
    void broadcast_lobby();

    std::string name_;
    Log log_;
    std::filesystem::path data_dir_;
    Roster roster_;
    Match match_;
    Connections connections_;

    Instant now_;
    std::optional<Instant> next_tick_;
    std::uint64_t late_ticks_ = 0;
    bool paused_ = false;
    std::vector<sim::PlayerCmd> cmds_;

    Lobby lobby_;
    Instant lobby_sent_;
    Instant pings_updated_;
    TokenBucket queries_{100, 200};
};

} // namespace buckshot::server
