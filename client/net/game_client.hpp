#pragma once

#include "client/net/stats/net_history.hpp"
#include "client/view/view.hpp"
#include "common/cli/report.hpp"
#include "common/game/player/user_cmd.hpp"
#include "common/net/transport.hpp"
#include "common/protocol/identity.hpp"
#include "common/protocol/invite/invite.hpp"
#include "common/protocol/lobby.hpp"

#include <deque>
#include <memory>

namespace buckshot {

enum class ConnectionState : std::uint8_t {
    joining,
    joined,
    rejoining, ///< The connection was lost. The client tries to reconnect for two minutes.
    ended,
};

enum class EndReason : std::uint8_t {
    left, ///< This player chose to leave.
    no_answer,
    not_found, ///< The search for the server failed: a look-up, or the trying of an invite's addresses.
    full,
    wrong_password,
    too_many_tries,
    other_version,
    kicked,
    banned,
    host_left,
    connection_lost,
    not_allowed,
    voted_out,
    idle,
    /// The server's key is not `known_server_key`, so the password was not used. `server_key` is the new one.
    server_key_changed,
    bad_handshake, ///< One end could not prove its identity to the other.
    needs_invite,
    revoked_invite,
    not_the_invites_server,
    no_room_to_watch,
};

/// A player at this machine other than the first.
struct ExtraPlayer {
    LocalIndex index = 1;
    std::string name;
    std::optional<std::uint8_t> color_index; ///< The hat colour to ask for.
    Kit kit;
};

struct JoinSettings {
    std::string name;
    std::string password;
    std::string server_label;         ///< How messages name the server, such as "10.0.0.7:27616".
    bool auto_ready = false;          ///< Answers the ready check automatically while not in a run.
    bool autoplay = false;            ///< The bot plays, and answers every ready check.
    std::optional<Identity> identity; ///< Without it, the client makes one that lasts as long as it does.
    /// The key that this server is known by. Only the player's consent may replace it: a join without a
    /// password is let through whatever the key, so remembering the latest would let an impostor become
    /// known.
    std::optional<IdentityKey> known_server_key;
    std::optional<std::uint8_t> color_index; ///< The hat colour to ask for.
    /// Takes the place of both the password and the known key.
    std::optional<Invite> invite;
    std::vector<ExtraPlayer> extra_players; ///< Ignored for a spectator.
    bool spectate = false;
    Kit kit;
};

struct ChatLine {
    PlayerId from = PlayerId::none; ///< `none` for a notice from the server.
    std::string name;
    std::string text;
    Instant received;
};

/// One machine's session on one server, solo or networked, for up to four players or one spectator. Takes
/// their intents and produces a View. Chat, ballots and the host's controls are sent as the first player.
class GameClient {
public:
    GameClient(std::unique_ptr<Transport> transport, JoinSettings settings);
    /// Calls `leave`.
    ~GameClient();

    /// Call once a frame, at any frame rate.
    void update(Instant now, const PerLocalPlayer<Intent>& intents);

    [[nodiscard]] ConnectionState state() const;
    /// Why the session ended, as a code and as a sentence for the player.
    [[nodiscard]] EndReason end_reason() const;
    [[nodiscard]] std::string end_message() const;
    /// How the search for the server is going, while the state is `joining` or `rejoining`.
    [[nodiscard]] SearchStatus search_status() const;
    /// What is going on while the state is `rejoining`, as a sentence for the player.
    [[nodiscard]] std::string redial_message() const;
    /// Whether the server said that it was stopping with a campaign saved, and has not been back since.
    [[nodiscard]] bool server_restarting() const;
    /// How much longer the client will redial.
    [[nodiscard]] Duration redial_time_left() const;
    /// The key that the server has proved to be its own, once it has.
    [[nodiscard]] const std::optional<IdentityKey>& server_key() const;

    /// `none` unless the server has seated that local player. A spectator has an id too, at index 0.
    [[nodiscard]] PlayerId self(LocalIndex index = 0) const;
    /// Empty unless `id` is at this machine.
    [[nodiscard]] std::optional<LocalIndex> local_index(PlayerId id) const;
    /// Whether that local player is seated or is waiting for the server's answer. It becomes false when the
    /// server refuses or removes an extra player, and a line of chat says why.
    [[nodiscard]] bool has_player(LocalIndex index) const;
    [[nodiscard]] bool spectating() const;
    /// The hat colour that a local player last asked for, if any.
    [[nodiscard]] std::optional<std::uint8_t> wanted_color(LocalIndex index = 0) const;
    /// Whether the server is closed to the network, or this is its only person and they have a Choice to
    /// make.
    [[nodiscard]] bool can_pause() const;
    [[nodiscard]] const Lobby& lobby() const;
    /// Whether `view` shows a run, in progress or ended. If not, a joined player is in the lobby.
    [[nodiscard]] bool in_run() const;
    [[nodiscard]] const View& view() const;
    /// The last 50 lines, oldest first.
    [[nodiscard]] const std::deque<ChatLine>& chat() const;
    [[nodiscard]] const NetHistory& history() const;
    /// The first player's entry for --report, and under `players` each local player's.
    [[nodiscard]] JsonObject report() const;
    /// The entry of one local player, or of a spectator.
    [[nodiscard]] JsonObject report_of(LocalIndex index) const;

    /// Does nothing for a spectator, or if `has_player` is true already. It may be called in any state.
    void add_player(ExtraPlayer player);
    /// Gives up an extra player's place.
    void remove_player(LocalIndex index);
    /// For a spectator: whom to follow, and a request for a free place.
    void watch(PlayerId player);
    void take_place();

    /// Applies to all local players.
    void set_ready(bool ready);
    /// The server answers a request that it refuses with a line of chat. common/protocol/controls.hpp says
    /// whose `choose_mode`, `control` and `choose_color` it accepts.
    void choose_mode(Mode mode, Difficulty difficulty = Difficulty::normal, int peril = 0,
                     bool daily = false);
    void choose_seed(std::optional<Seed> seed);
    void choose_to_go_on(bool go_on);
    void control(const Control& control);
    void choose_color(std::uint8_t color_index, LocalIndex index = 0);
    /// For the next run that the player enters.
    void choose_kit(const Kit& kit, LocalIndex index = 0);
    void unban(std::string_view name);
    void cast_ballot(bool yes);
    void mute(PlayerId player, bool muted);
    /// Adds a line to this player's own chat, and sends nothing.
    void add_local_chat_line(std::string text);
    /// Orders a ware from the player's stall. Until the server answers, it treats more orders as duplicates.
    void buy(Ware ware, LocalIndex index = 0);
    /// The same for any kind of order. It fills in the serial number.
    void place_order(Order order, LocalIndex index = 0);
    /// Answers the player's Choice with the index of an option, or with none to pass.
    void pick(std::optional<std::uint8_t> option, LocalIndex index = 0);
    /// Only a road that is on offer counts. A later vote replaces an earlier one.
    void vote_for_road(Road road, LocalIndex index = 0);
    void rename(std::string_view name, LocalIndex index = 0);
    void say(std::string_view text);
    void send_map_ping(Vec2 position, LocalIndex index = 0);
    /// Has an effect only while `can_pause` holds.
    void set_paused(bool paused);
    /// Makes game time pass at this fraction of real time. The server must be doing the same.
    void set_speed(float speed);
    /// Sets the size of the world area that the screen can show, for the server's interest management.
    void set_view_size(ViewSize size);
    void leave();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace buckshot
