#pragma once

#include "common/game/builds/build.hpp"

#include <cstdint>
#include <variant>
#include <vector>

namespace buckshot {

using Reward = std::variant<Upgrade, Relic>;

/// A free pick of one reward: an upgrade for a level in Horde, or a relic for a boss.
struct Choice {
    static constexpr std::size_t max_options = 3;
    static constexpr int max_waiting = 63;

    std::vector<Reward> options; ///< At least one, and all of the same kind.
    std::uint32_t serial = 0;    ///< How many choices the player has made in this run.
    int waiting = 0;             ///< How many more will follow this one.

    bool operator==(const Choice&) const = default;
};

/// A player's answer to a Choice.
struct Pick {
    std::uint32_t serial = 0;           ///< The Choice's, so that a duplicate or stale answer is ignored.
    std::optional<std::uint8_t> option; ///< Empty to take none.

    bool operator==(const Pick&) const = default;
};

} // namespace buckshot
