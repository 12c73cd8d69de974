#pragma once

#include "common/game/defs/modes.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace buckshot::profile {

inline constexpr std::size_t scores_per_board = 10;

/// One table of high scores.
struct LeaderboardId {
    std::string mode; ///< A mode's id.
    bool coop = false;

    bool operator==(const LeaderboardId&) const = default;
};

struct HighScore {
    std::string name;
    std::uint32_t score = 0;
    int wave = 1;
    std::string date;                     ///< As `today` gives it.
    std::optional<Difficulty> difficulty; ///< In a mode that has them.
    bool won = false;

    bool operator==(const HighScore&) const = default;
};

/// The best first; of equals, the earlier first.
using HighScores = std::vector<HighScore>;

/// The place, from 0, that `score` would take. Nothing if it is 0 or too low.
std::optional<std::size_t> rank_for(const HighScores& scores, std::uint32_t score);

} // namespace buckshot::profile
