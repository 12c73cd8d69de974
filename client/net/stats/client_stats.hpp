#pragma once

#include "common/game/state/events.hpp"

#include <deque>

namespace buckshot {

/// What a player's report counts, over all their runs.
struct Tally {
    std::uint64_t snapshots = 0;
    std::uint64_t snapshots_missed = 0;
    std::uint64_t corrections = 0;
    std::uint64_t shots = 0;
    std::uint64_t kills = 0;
    std::uint64_t hits_seen = 0;
    std::uint64_t hits_confirmed = 0;
    std::uint64_t frames = 0;
    std::uint64_t monsters_in_view_sum = 0;
    std::uint64_t monsters_in_view_max = 0;
};

/// Compares the hits on the player's screen with the server's, shot by shot.
class HitLedger {
public:
    void predicted(const Event& hit, Tally& tally);
    void confirmed(const Event& hit, Tally& tally);

private:
    struct Shot {
        std::uint32_t number = 0;
        std::vector<MonsterId> seen;
        std::vector<MonsterId> judged;
        bool agreed = false;
    };

    Shot& shot(std::uint32_t number);
    static void compare(Shot& shot, Tally& tally);

    std::deque<Shot> recent_;
};

} // namespace buckshot
