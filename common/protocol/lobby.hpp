#pragma once

#include "common/game/builds/twists.hpp"
#include "common/game/builds/unlocks.hpp"
#include "common/game/defs/local_players.hpp"
#include "common/game/defs/modes.hpp"
#include "common/game/defs/tuning.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace buckshot {

/// Spectators have no hunter, and do not count against the player limit.
inline constexpr std::size_t max_spectators = 8;

enum class MatchPhase : std::uint8_t {
    waiting, ///< In the lobby.
    playing,
    over, ///< A run has ended, and the next waits for a ready check.
    count,
};

/// The host's controls. common/protocol/controls.hpp says who may use them, and when.
enum class ControlKind : std::uint8_t {
    kick, ///< `kick`, `ban` and `give_lead` need a target.
    ban,
    give_lead,
    add_bot,
    remove_bot, ///< Removes the target, or with none the latest bot.
    hold_start,
    release_start,
    force_start,
    pause,
    resume,
    restart,
    count,
};

/// Also a message, with which a client asks for it.
struct Control {
    ControlKind kind = ControlKind::pause;
    PlayerId target = PlayerId::none;

    bool operator==(const Control&) const = default;
};

enum class Ballot : std::uint8_t {
    none, ///< There is no vote, or this player has no part in it.
    undecided,
    yes,
    no,
    count,
};

struct VoteStatus {
    Control control;
    std::uint8_t needed = 1; ///< It passes with this many `yes` ballots.
    std::uint8_t seconds_left = 0;

    bool operator==(const VoteStatus&) const = default;
};

/// Where a saved campaign goes on from.
struct ResumePoint {
    int wave = 1;
    bool in_lull = true; ///< The lull after `wave`, or else the start of `wave`.
    bool retry = false;  ///< From a bought recovery point, or else from the autosave.

    bool operator==(const ResumePoint&) const = default;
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
    bool admin = false; ///< The host of a game, or an admin of a dedicated server.
    bool muted = false; ///< By the player who receives this list.
    Ballot ballot = Ballot::none;
    bool extra = false;    ///< Plays at another player's machine.
    LoadoutChoice loadout; ///< For the next run.

    bool operator==(const LobbyPlayer&) const = default;
};

/// Whether the run that has just been won can be played on, and will be.
enum class GoOnState : std::uint8_t { impossible, possible, chosen, count };

/// A server's player list and match state, as sent to its clients.
struct Lobby {
    std::string server_name;
    MatchPhase phase = MatchPhase::waiting;
    Mode mode = Mode::classic;        ///< The mode of the next run.
    PlayerId leader = PlayerId::none; ///< The player who chooses the mode.
    std::uint8_t max_players = 1;
    /// Seconds until the run starts even if some players are not ready, or until a pause ends. 0 while
    /// nothing is being counted down.
    std::uint8_t starts_in = 0;
    std::vector<LobbyPlayer> players;
    Difficulty difficulty = Difficulty::normal;
    std::optional<ResumePoint> resume; ///< Set if the next run continues a saved campaign.
    bool held = false;                 ///< No run starts until an admin lets it.
    bool paused = false;               ///< The run is paused for everyone.
    bool mode_locked = false;          ///< Only admins can choose the mode.
    std::optional<VoteStatus> vote;
    /// These travel in a Spectators message, as both lists may not fit in one packet.
    std::vector<LobbyPlayer> spectators;
    Stakes stakes;            ///< The campaign's. They are kept while another mode is chosen.
    std::optional<Seed> seed; ///< The next run's, if it has been chosen.
    GoOnState go_on = GoOnState::impossible;

    [[nodiscard]] bool is_daily_hunt() const { return mode == Mode::campaign && stakes.daily; }
    /// Whether another person could play. A bot gives up its place.
    [[nodiscard]] bool has_free_place() const {
        return std::ranges::count(players, false, &LobbyPlayer::bot) < max_players;
    }
    [[nodiscard]] bool has_admin() const {
        const auto is_present_admin = [](const LobbyPlayer& each) { return each.admin && each.connected; };
        return std::ranges::any_of(players, is_present_admin) ||
               std::ranges::any_of(spectators, is_present_admin);
    }
    [[nodiscard]] const LobbyPlayer* find(PlayerId id) const {
        for (const LobbyPlayer& player : players) {
            if (player.id == id) {
                return &player;
            }
        }
        return nullptr;
    }
    /// Finds a player or a spectator.
    [[nodiscard]] const LobbyPlayer* find_anyone(PlayerId id) const {
        const auto spectator = std::ranges::find(spectators, id, &LobbyPlayer::id);
        return spectator != spectators.end() ? &*spectator : find(id);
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
