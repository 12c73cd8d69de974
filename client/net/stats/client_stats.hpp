#pragma once

#include "common/game/defs/local_players.hpp"
#include "common/game/state/events.hpp"

#include <deque>

namespace buckshot {

/// A connection's traffic, counted across reconnects.
struct ConnectionCounters {
    std::uint64_t bytes_up = 0;
    std::uint64_t bytes_down = 0;
    std::uint64_t round_trips = 0;
    double round_trip_ms_sum = 0;
    std::uint64_t rejoins = 0;
};

/// The counters in a player's --report entry, summed over all their runs.
struct PlayerCounters {
    std::uint64_t corrections = 0;
    std::uint64_t shots = 0;
    std::uint64_t kills = 0;
    std::uint64_t assists = 0;
    std::uint64_t hits_seen = 0;
    std::uint64_t hits_confirmed = 0;
    std::uint64_t frames = 0;
    std::uint64_t monsters_in_view_sum = 0;
    std::uint64_t monsters_in_view_max = 0;
};

struct ClientStats {
    std::uint64_t snapshots = 0;
    std::uint64_t snapshots_due = 0; ///< Those that should have arrived by now.
    std::uint64_t snapshots_missed = 0;
    std::uint64_t corrections = 0; ///< Snapshots that corrected any of the local players.
    PerLocalPlayer<PlayerCounters> players;
};

/// Counts the shots with a predicted hit, and those for which the server confirmed one of the same targets.
class HitPredictionStats {
public:
    void predicted(const Event& hit, PlayerCounters& counters);
    void confirmed(const Event& hit, PlayerCounters& counters);

private:
    struct Shot {
        std::uint32_t number = 0;
        std::vector<EntityId> seen;
        std::vector<EntityId> confirmed;
        bool agreed = false;
    };

    Shot& shot(std::uint32_t number);
    static void compare(Shot& shot, PlayerCounters& counters);

    std::deque<Shot> recent_;
};

/// `part / whole`, or 0 while nothing has been counted.
inline double ratio(double part, std::uint64_t whole) {
    return whole == 0 ? 0 : part / static_cast<double>(whole);
}

} // namespace buckshot
