#pragma once

#include "server/match/roster.hpp"
#include "server/sim/commands.hpp"

namespace buckshot::server {

/// Remembers the health of the extra players who have left a run. For them, leaving and joining again is two
/// presses of a button, so it must not be a cure.
class Dropouts {
public:
    static constexpr std::size_t max_remembered = 64;

    /// Call when `player` has left `roster`. Ignores anyone but an extra player.
    void leave(const sim::Player& player, const Roster& roster);
    /// The command for a player who enters the run, if they have left it before.
    std::optional<sim::RestoreHealth> enter(const PlayerSlot& slot);

private:
    struct Dropout {
        IdentityKey key;
        sim::RestoreHealth health;
    };

    std::deque<Dropout> dropouts_; ///< Oldest first.
};

} // namespace buckshot::server
