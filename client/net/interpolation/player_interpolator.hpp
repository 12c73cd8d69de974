#pragma once

#include "client/view/view.hpp"
#include "common/protocol/snapshot.hpp"

#include <deque>

namespace buckshot {

/// Interpolates the players between snapshots.
class PlayerTimeline {
public:
    /// Ticks must go up.
    void add(Tick tick, std::vector<PlayerState> players);
    /// Those in the newest snapshot, as they were at `tick`. Leaves names and hats to the caller.
    void sample(double tick, const Loadout& base, std::vector<PlayerView>& players);

private:
    struct Frame {
        Tick tick = 0;
        std::vector<PlayerState> players;
    };

    std::deque<Frame> frames_;
};

/// A player as one snapshot has them.
PlayerView view_of(const PlayerState& state, const Loadout& base);

} // namespace buckshot
