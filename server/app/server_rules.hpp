#pragma once

#include "common/base/time.hpp"
#include "common/game/defs/modes.hpp"

#include <optional>
#include <string>
#include <vector>

namespace buckshot::server {

/// The settings with which an operator runs a server that they are not playing on.
struct ServerRules {
    std::string motd;           ///< A line of chat for each player who joins.
    bool allow_list = false;    ///< Only admins and the players on the allow list may join.
    std::vector<Mode> rotation; ///< Modes to play in turn.
    bool lock_mode = false;     ///< Only admins may choose the mode.
    /// Removes a player who could be doing something, and has done nothing for this long. Never an admin.
    std::optional<Duration> idle_kick;

    bool operator==(const ServerRules&) const = default;
};

} // namespace buckshot::server
