#pragma once

#include "client/embedded/embedded_server.hpp"
#include "client/net/game_client.hpp"
#include "client/net/join_target.hpp"
#include "client/net/purchase_queue.hpp"
#include "client/profile/settings.hpp"
#include "client/session/journal_keeper.hpp"
#include "common/game/state/match_settings.hpp"

namespace buckshot::app {

enum class NetRole : std::uint8_t { solo, host, guest };

/// The state of a session, which decides the screen that is shown.
enum class SessionPhase : std::uint8_t { joining, lobby, playing, game_over, rejoining, ended };

/// Whether the player has a stall at the market, and has not finished there.
bool is_shopping(const LocalPlayerView& player);

/// One machine's time on one server, from joining to leaving. Owns the server when playing solo or hosting.
struct GameSession {
    /// Hosts a game, or plays solo if `listen` is empty. Throws what EmbeddedServer's constructor throws.
    GameSession(const MatchSettings& match, const std::optional<ListenSettings>& listen, JoinSettings join,
                const Network& network, EmbeddedServer::Drive drive, const ServerStorage& stored);
    /// Joins `remote`. Throws what `dial` throws.
    GameSession(const JoinTarget& remote, const ListenSettings& settings, const JoinSettings& join,
                const Network& network);

    void update(Instant now, const PerLocalPlayer<Intent>& intents);
    /// Slows a solo game. Any other stays at full speed.
    void set_speed(profile::Percent wanted);
    /// For the host. What comes of it is put in `hosting` or `reply_error`, and told in the chat.
    void accept_reply(std::string text);
    [[nodiscard]] SessionPhase phase() const;
    /// Whether the market should be on the screen. It stays until every local player has finished.
    [[nodiscard]] bool shopping() const;
    /// Whether a purchase is waiting to be ordered, or for its answer.
    [[nodiscard]] bool buying() const { return std::ranges::any_of(purchases, &PurchaseQueue::busy); }
    /// The names of the people at other machines, with spectators and those whose seats are being held.
    [[nodiscard]] std::vector<std::string> other_people() const;
    /// Why the session has ended, as a sentence for the player.
    [[nodiscard]] std::string end_message() const;

    NetRole role;
    bool hosts_from_page = false; ///< Guests come by WebRTC, each with a link of their own.
    std::unique_ptr<EmbeddedServer> server;
    GameClient client;
    PerLocalPlayer<PurchaseQueue> purchases;
    JournalKeeper journal_keeper;
    std::optional<JoinTarget> target; ///< The server that a guest is joining.
    HostingStatus hosting;            ///< A host's invite and ways in, as of this frame.
    std::string reply_error;          ///< Why the last reply that the host pasted was refused.
    std::string password;             ///< A guest's, for trying again if they choose to trust a changed key.
    bool admitted = false;            ///< Whether the session ever got past `SessionPhase::joining`.
    bool had_extra_players = false;   ///< Whether a second player at this machine has ever asked to join.
    /// The run that this machine took part in, until its score has been recorded. Watching does not count.
    std::optional<std::uint32_t> played_run;
    RunId played_id = RunId::none; ///< Of the latest `played_run`. A won run that goes on keeps it.
    Score score_at_join = 0;       ///< The score when the player entered `played_run`.
    profile::Percent speed = profile::max_percent;
    profile::Percent lowest_speed = profile::max_percent; ///< At which this session has played `played_run`.
    /// The latest run that had a teammate in it at any time, which makes its score a co-op one.
    std::optional<std::uint32_t> coop_run;
    std::optional<double> lull_began; ///< The first tick of this lull that the player saw.

private:
    void follow_hosting();
    void send_purchases(Instant now);
    void enter_run(const View& view);
};

} // namespace buckshot::app
