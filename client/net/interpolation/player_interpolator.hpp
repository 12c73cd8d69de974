#pragma once

#include "client/view/view.hpp"
#include "common/protocol/snapshot.hpp"

#include <deque>

namespace buckshot {

/// Computes the players' state at any tick from buffered snapshots (snapshot interpolation).
///
/// Position, aim and the ghost's position are interpolated linearly between the two snapshots around the
/// drawn tick. Discrete state, such as HP, comes from the earlier one until the later one is reached.
/// Positions are not interpolated across a teleport. If the next snapshot is late, positions are extrapolated
/// for at most four ticks and then held. `ClientWorld` replaces the local player's result with a prediction.
///
/// Invariants: snapshots are in tick order, and at most 128 are buffered. The result lists exactly the
/// players of the newest snapshot, so joins and leaves show without delay.
///
/// Cost: two linear searches of a snapshot's player list per player per frame.
class PlayerInterpolator {
public:
    /// Snapshots may be added in any order. Returns false, and adds nothing, if `tick` is already buffered.
    bool add(Tick tick, std::vector<PlayerState> players);
    /// Fills `players` with their state at `tick`, except names and colours. Needs at least one snapshot.
    void sample(double tick, std::vector<PlayerView>& players);

private:
    struct PlayerSnapshot {
        Tick tick = 0;
        std::vector<PlayerState> players;
    };

    std::deque<PlayerSnapshot> snapshots_;
};

/// Converts a player's state in one snapshot to a view, without interpolation.
PlayerView view_of(const PlayerState& state);

} // namespace buckshot
