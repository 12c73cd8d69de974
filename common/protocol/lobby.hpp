#pragma once

#include "common/game/defs/modes.hpp"
#include "common/game/defs/tuning.hpp"

#include <string>
#include <vector>

namespace buckshot {

enum class MatchPhase : std::uint8_t {
    waiting, ///< In the lobby.
    playing,
    over, ///< A run has ended, and the next waits for a ready check.
    count,
};

struct LobbyPlayer {
    PlayerId id = PlayerId::none;
    std::string name;
    std::uint8_t color_index = 0; ///< 0 to 15, unique among the players on the server.
    bool bot = false;
    bool ready = false;
    bool connected = true; ///< False while the player's slot is held for a rejoin.
    std::uint16_t ping_ms = 0;
    /// Results of the latest run, updated when it ends.
    std::uint32_t kills = 0;
    std::uint32_t revives = 0;
    std::uint32_t points = 0;

    bool operator==(const LobbyPlayer&) const = default;
};

/// A server's player list and match state, as sent to its clients.
struct Lobby {
    std::string server_name;
    MatchPhase phase = MatchPhase::waiting;
    Mode mode = Mode::classic;        ///< The mode of the next run.
    PlayerId leader = PlayerId::none; ///< The player who chooses the mode.
    std::uint8_t max_players = 1;
    /// Seconds until the run starts even if some players are not ready; 0 while nobody is ready.
    std::uint8_t starts_in = 0;
    std::vector<LobbyPlayer> players;
    Difficulty difficulty = Difficulty::normal;
    int resumes_after = 0; ///< The wave of the recovery point that the next run resumes; 0 for none.

    [[nodiscard]] const LobbyPlayer* find(PlayerId id) const {
        for (const LobbyPlayer& player : players) {
            if (player.id == id) {
                return &player;
            }
        }
        return nullptr;
    }
    bool operator==(const Lobby&) const = default;
};

/// The public information that a server returns to a status query.
struct ServerStatus {
    std::uint16_t protocol = 0;
    std::string version;
    std::string name;
    std::string mode;       ///< The mode's text id, since another version may not know the mode.
    std::uint16_t wave = 0; ///< 0 in the lobby.
    std::uint8_t players = 0;
    std::uint8_t max_players = 0;
    bool password = false;

    bool operator==(const ServerStatus&) const = default;
};

} // namespace buckshot
