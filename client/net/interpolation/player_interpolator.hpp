#pragma once

#include "client/view/view.hpp"
#include "common/protocol/snapshot.hpp"

#include <deque>

namespace buckshot {

/// Interpolates the players between snapshots.
class PlayerInterpolator {
public:
    /// Ticks must go up.
    void add(Tick tick, std::vector<PlayerState> players);
    /// Those in the newest snapshot, as they were at `tick`. Leaves names and hats to the caller.
    void sample(double tick, const PlayerStats& base, std::vector<PlayerView>& players);

private:
    struct PlayerSnapshot {
        Tick tick = 0;
        std::vector<PlayerState> players;
    };

    std::deque<PlayerSnapshot> snapshots_;
};

/// A player as one snapshot has them.
PlayerView view_of(const PlayerState& state, const PlayerStats& base);

} // namespace buckshot
