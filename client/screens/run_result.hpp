#pragma once

#include "client/screens/screen_manager.hpp"

namespace buckshot::app {

/// The latest run of a stay, as the high scores have it.
struct RunResult {
    profile::LeaderboardId board;
    profile::HighScore score;
    std::optional<std::size_t> rank; ///< If it made the table.
};

/// Stores the score of the run that has just ended or is being left, once, if it counts.
RunResult record_run(ScreenManager& screens);

} // namespace buckshot::app
