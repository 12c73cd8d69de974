#pragma once

#include "client/profile/settings.hpp"
#include "common/game/defs/modes.hpp"
#include "common/game/state/run_id.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace buckshot::profile {

inline constexpr std::size_t scores_per_board = 10;

/// Identifies one table of high scores.
struct LeaderboardId {
    std::string mode; ///< A mode's id.
    bool coop = false;
    int peril = 0;      ///< Each peril has a table of its own, as its rules differ.
    bool daily = false; ///< The daily hunts share one, where a row's date is that of its hunt.

    bool operator==(const LeaderboardId&) const = default;
};

struct HighScore {
    std::string name;
    std::uint32_t score = 0;
    int wave = 1;
    std::string date;                     ///< In the format of `today()`.
    std::optional<Difficulty> difficulty; ///< Only in modes with difficulty levels.
    bool won = false;
    RunId run = RunId::none;        ///< Rows from version 1 of the file have none.
    bool retried = false;           ///< The run went back to a recovery point after a loss.
    Percent speed = max_percent;    ///< The lowest game speed at which any of the run was played.
    std::optional<Loadout> loadout; ///< The first player's, in a mode with builds. Older rows have none.
    int loop = 0;                   ///< How often the campaign had been begun again.

    bool operator==(const HighScore&) const = default;
};

/// Highest first. On a tie, the earlier score comes first.
using HighScores = std::vector<HighScore>;

/// The rank, from 0, that `score` would take. Nothing if the score is 0 or too low for the leaderboard.
std::optional<std::size_t> rank_for(const HighScores& scores, std::uint32_t score);

} // namespace buckshot::profile
