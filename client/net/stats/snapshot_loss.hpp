#pragma once

#include "client/net/stats/client_stats.hpp"
#include "common/protocol/acks.hpp"
#include "common/protocol/snapshot.hpp"

namespace buckshot {

/// Counts lost snapshots. One that is missing may only have been overtaken, so it is not due until a snapshot
/// that is `patience` intervals newer has arrived.
class SnapshotLossCounter {
public:
    static constexpr std::uint32_t patience = 8;

    void on_snapshot(Tick tick, ClientStats& stats) {
        const auto number = static_cast<std::uint32_t>(tick / snapshot_interval) + 1;
        if (next_due_ == 0) {
            next_due_ = number;
        }
        if (number >= next_due_ + patience) {
            const std::uint32_t due = number - patience + 1 - next_due_;
            stats.snapshots_due += due;
            stats.snapshots_missed += due;
            for (std::uint32_t i = 0; i < std::min(due, patience); ++i) {
                stats.snapshots_missed -= arrived_.has(next_due_ + i) ? 1U : 0U;
            }
            next_due_ += due;
        }
        arrived_.add(number);
    }

private:
    Acks arrived_;
    std::uint32_t next_due_ = 0; ///< 0 until the first snapshot.
};

} // namespace buckshot
