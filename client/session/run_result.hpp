#pragma once

#include "client/profile/profile.hpp"
#include "client/session/game_session.hpp"

namespace buckshot::app {

/// A finished run's entry for the high score table.
struct RunResult {
    profile::LeaderboardId board;
    profile::HighScore score;
    std::optional<std::size_t> rank; ///< Empty if it did not make the table.
    /// The run has just been won. One who joins a later loop has a winning row, but has not beaten the peril.
    bool opens_peril = false;
};

/// The run in view as it stands, under `name`. It has no rank.
RunResult result_so_far(const GameSession& session, const profile::Profile& profile, std::string name);

/// How often the campaign in view has been won and begun again. 0 in any other mode.
int loop_of(const View& view);

/// The result of a daily hunt, as one line to send to friends. `view` must be of one.
std::string daily_result_line(const View& view, const RunResult& result);

} // namespace buckshot::app
