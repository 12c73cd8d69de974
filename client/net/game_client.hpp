#pragma once

#include "client/net/stats/net_history.hpp"
#include "client/view/view.hpp"
#include "common/cli/report.hpp"
#include "common/game/player/user_cmd.hpp"
#include "common/net/transport.hpp"
#include "common/protocol/lobby.hpp"

#include <deque>
#include <memory>

namespace buckshot {

enum class ConnectionState : std::uint8_t {
    joining,
    joined,
    rejoining, ///< The connection is lost, and it keeps trying for two minutes.
    ended,
};

enum class EndReason : std::uint8_t {
    left, ///< This player chose to.
    no_answer,
    unknown_host,
    full,
    wrong_password,
    too_many_tries,
    other_version,
    kicked,
    banned,
    host_left,
    connection_lost,
};

struct JoinSettings {
    std::string name;
    std::string password;
    std::string server_label; ///< How messages name the server, such as "10.0.0.7:27616".
    bool auto_ready = false;  ///< Answers the lobby's ready check by itself.
    bool autoplay = false;    ///< The bot plays, and answers every ready check.
};

struct ChatLine {
    PlayerId from = PlayerId::none; ///< Nobody, for the server's own notices.
    std::string name;
    std::string text;
    Instant received;
};

/// A player's whole stay on one server, solo or not: intent goes in and a View comes out.
class GameClient {
public:
    GameClient(std::unique_ptr<Transport> transport, JoinSettings settings);
    /// Says goodbye, if `leave` has not.
    ~GameClient();

    /// Call once a frame, at any frame rate.
    void update(Instant now, const Intent& intent);

    [[nodiscard]] ConnectionState state() const;
    /// Why it ended, and a plain sentence that says so.
    [[nodiscard]] EndReason end_reason() const;
    [[nodiscard]] std::string end_message() const;

    [[nodiscard]] PlayerId self() const;
    [[nodiscard]] const Lobby& lobby() const;
    /// Whether `view` shows a run, going on or ended. If not, a joined player is in the lobby.
    [[nodiscard]] bool in_run() const;
    [[nodiscard]] const View& view() const;
    /// The last 50 lines, oldest first.
    [[nodiscard]] const std::deque<ChatLine>& chat() const;
    [[nodiscard]] const NetHistory& history() const;
    /// This player's entry for --report.
    [[nodiscard]] JsonObject report() const;

    void set_ready(bool ready);
    /// The server listens only to the lobby's leader, and only between runs.
    void choose_mode(Mode mode, Difficulty difficulty = Difficulty::normal);
    /// Orders from the view's stall. Until the server has answered, a second order is a repeat of the first.
    void buy(Ware ware);
    void rename(std::string_view name);
    void say(std::string_view text);
    void send_map_ping(Vec2 position);
    /// Only a server that is closed to the network stops.
    void set_paused(bool paused);
    /// How much world the screen can show round the player, so that the server sends all of it.
    void set_view_size(Vec2 size);
    void leave();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace buckshot
