#pragma once

#include "server/match/match.hpp"

namespace buckshot::server {

/// Returns a player who has done nothing for longer than `limit`, if there is one. Time does not count
/// against an admin, or against a player who can only wait: ready, out, done shopping, paused or held.
std::optional<PlayerId> find_idle_player(Roster& roster, const Match& match, std::optional<Duration> limit,
                                         Instant now);

} // namespace buckshot::server
