#pragma once

#include "common/game/state/match_settings.hpp"
#include "common/net/listen_settings.hpp"
#include "common/net/network.hpp"
#include "common/net/page/page_network.hpp"
#include "server/app/campaign_saves.hpp"
#include "server/app/host_controls.hpp"
#include "server/app/server_rules.hpp"
#include "server/invites/invites.hpp"
#include "server/invites/stored_secret.hpp"

namespace buckshot::server {

/// The whole server, dedicated or embedded. The caller supplies the time and the transports, and only `wait`
/// blocks.
class Server {
public:
    Server(const MatchSettings& match, const ListenSettings& settings, Bans bans = {},
           const Log& log = no_log, const Identity& identity = Identity::generate());
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// Opens the port of the settings, and returns its number. On failure, throws a RuntimeError that
    /// names the port. The invite's secret is kept in `data_dir`, if there is one; problems with that go to
    /// `warn`.
    std::uint16_t listen(const Network& network, const std::filesystem::path& data_dir = {},
                         const Log& warn = no_log);

    /// Takes guests over WebRTC in place of UDP, for a server in a web page. Only its links let them in.
    void listen_by_webrtc(const PageNetwork& network);

    // The next five functions need `listening` to be true.

    [[nodiscard]] const HostingStatus& hosting() const { return invites_->status(); }
    void set_internet(bool on) { invites_->set_internet(on); }
    /// Revokes the invite, and makes another. It removes nobody.
    void new_invite(StoredSecret::Saved saved);
    void next_invite() { invites_->next_invite(); }
    /// Throws a UsageError unless `text` holds a reply to the invite.
    void accept_reply(std::string_view text) { invites_->accept_reply(text, now_); }
    [[nodiscard]] bool listening() const { return invites_ != nullptr; }

    void set_rules(const ServerRules& rules);
    /// Applies changed settings without ending the run; the match settings are for the next one. The address,
    /// the port, the STUN servers and the web settings stay as they are.
    void reconfigure(const MatchSettings& match, const ListenSettings& settings);
    /// Sets a function to call when a run ends, or is left or restarted while its outcome is still `running`.
    /// It is called while `match()` still has that run.
    void on_run_end(std::function<void()> callback) { on_run_end_ = std::move(callback); }

    /// Handles received packets and simulates the ticks that are due.
    void update(Instant now);
    /// Sleeps until a packet arrives or there is something to do. `speed` is how fast the clock that gives
    /// `now` runs, compared with real time.
    void wait(Instant now, double speed = 1);
    /// Starts a new run immediately. The roster must have at least one human.
    void restart();
    /// Pauses the run for everyone, or begins the countdown that ends the pause. Returns false if there is no
    /// run, or it is in that state already.
    bool set_paused(bool paused);
    /// Saves the campaign, and disconnects everyone. If the server `may_restart` and has a campaign to
    /// resume, the players are told to redial.
    void stop(bool may_restart = false);

    /// The reply to a status query, or no bytes to send nothing.
    Bytes answer_query(ByteView request);
    [[nodiscard]] ServerStatus status() const;
    /// The lobby as it is now, with nobody muted.
    [[nodiscard]] Lobby lobby() const;

    [[nodiscard]] Connections& connections() { return connections_; }
    [[nodiscard]] Roster& roster() { return roster_; }
    [[nodiscard]] Match& match() { return match_; }
    [[nodiscard]] CampaignSaves& saves() { return saves_; }
    /// Ticks that began a whole tick late, or were skipped after a stall.
    [[nodiscard]] std::uint64_t late_ticks() const { return late_ticks_; }

private:
    void handle(Connection& connection, const Join& join);
    void handle(Connection& connection, const UserCmds& inputs);
    void handle(Connection& connection, const SetReady& request);
    void handle(Connection& connection, const ChooseMode& request);
    void handle(Connection& connection, const ChooseSeed& request);
    void handle(Connection& connection, const ChooseToGoOn& request);
    void handle(Connection& connection, const ChooseKit& request);
    void handle(Connection& connection, const PickReward& request);
    void handle(Connection& connection, const Buy& request);
    void handle(Connection& connection, const VoteForRoad& vote);
    void handle(Connection& connection, const Rename& request);
    void handle(Connection& connection, const Chat& chat);
    void handle(Connection& connection, const MapPing& map_ping);
    void handle(Connection& connection, const SetPaused& request);
    static void handle(Connection& connection, const SetViewSize& request);
    void handle(Connection& connection, const Control& control);
    void handle(Connection& connection, const CastBallot& ballot);
    void handle(Connection& connection, const Mute& request);
    void handle(Connection& connection, const ChooseColor& request);
    void handle(Connection& connection, const Unban& request);
    void handle(Connection& connection, const AddLocalPlayer& request);
    void handle(Connection& connection, const RemoveLocalPlayer& request);
    void handle(Connection& connection, const Watch& request);
    void handle(Connection& connection, const TakePlace& request);
    /// Other messages are handled by Connections.
    static void handle(Connection& /*connection*/, const auto& /*message*/) {}
    /// Takes one of the player's requests from their rate limit, or tells them that they are too fast.
    bool within_control_limit(Connection& connection);
    /// Whether the player may choose the next run. If not, tells them why.
    bool may_choose_run(Connection& connection) const;
    /// The slot of the connection's player at `index`, or of a spectator at 0. Null if there is none.
    PlayerSlot* slot_at(const Connection& connection, LocalIndex index);
    /// Sends a player's chat or map ping to everyone who has not muted them.
    void relay(const PlayerSlot& from, const ServerMessage& message);

    void receive_connectionless();
    [[nodiscard]] bool ticking() const;
    void run_due_ticks();
    void tick();
    /// Takes one command from each of the connection's input queues.
    void gather_input(Connection& connection);
    void end_run();
    /// Moves on to the rotation's next mode, unless someone's choice or a saved campaign comes first.
    void rotate();
    /// Call before leaving the run, for whatever reason.
    void abandon_run();
    void replicate(Connection& connection);
    void broadcast_lobby();

    ListenSettings listen_;
    MatchSettings configured_; ///< As given by the operator, whatever the players have chosen since.
    ServerRules rules_;
    std::size_t rotation_index_ = 0;
    Log log_;
    Identity identity_;
    ServerId id_ = random_id<ServerId>();
    std::function<void()> on_run_end_ = [] {};
    Roster roster_;
    Match match_;
    Connections connections_;
    HostControls controls_;
    CampaignSaves saves_;
    DatagramSocket* connectionless_ = nullptr; ///< Null unless the server has a UDP port.
    WebTransport* web_ = nullptr;              ///< Null unless it serves browsers.
    StoredSecret invite_secret_;
    std::unique_ptr<Invites> invites_;

    Instant now_;
    std::optional<Instant> next_tick_;
    std::uint64_t late_ticks_ = 0;
    std::vector<sim::PlayerCmd> cmds_;

    Instant lobby_sent_;
    Instant pings_updated_;
    TokenBucket queries_{100, 200};
};

} // namespace buckshot::server
