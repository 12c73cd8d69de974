#pragma once

#include "client/embedded/embedded_server.hpp"
#include "client/net/game_client.hpp"
#include "client/net/purchase_queue.hpp"
#include "common/game/state/match_settings.hpp"

namespace buckshot::app {

enum class NetRole : std::uint8_t { solo, host, guest };

/// Which screen a stay calls for.
enum class SessionPhase : std::uint8_t { joining, lobby, playing, game_over, rejoining, ended };

/// The player's stay on one server, with that server if it is their own.
struct GameSession {
    /// Solo without `listen`. Throws a Failure if the port cannot be had.
    GameSession(const MatchSettings& match, const std::optional<ListenSettings>& listen, JoinSettings join,
                const Network& network, EmbeddedServer::Drive drive, const std::filesystem::path& data_dir);
    /// Throws a Failure if `bind` is not an address of this machine.
    GameSession(const Endpoint& remote, Ip bind, JoinSettings join, const Network& network);

    void update(Instant now, const Intent& intent);
    [[nodiscard]] SessionPhase phase() const;
    /// Whether the market should be on the screen.
    [[nodiscard]] bool shopping() const;

    NetRole role;
    std::unique_ptr<EmbeddedServer> server;
    GameClient client;
    PurchaseQueue purchases;
    /// For a guest the server's address, and for a host those to give to friends.
    std::vector<Endpoint> addresses;
    bool admitted = false;
    /// The run that this player took part in, until its score has been dealt with.
    std::optional<std::uint32_t> played_run;
    Score score_on_arrival = 0; ///< In that run.
    /// The latest run that had a teammate in it at any time, which makes its score a co-op one.
    std::optional<std::uint32_t> shared_run;
};

std::vector<Endpoint> addresses_for_friends(Ip bind, std::uint16_t port);

} // namespace buckshot::app
