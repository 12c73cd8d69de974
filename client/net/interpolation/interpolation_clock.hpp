#pragma once

#include "common/base/time.hpp"
#include "common/protocol/acks.hpp"

#include <deque>

namespace buckshot {

/// Chooses the server tick at which to draw entities and teammates (an adaptive jitter buffer).
///
/// Interpolation needs a snapshot on each side of the drawn tick, so the clock runs in the past: far enough
/// that the next snapshot has nearly always arrived, and no further. It records the lateness (local time
/// minus server tick) of the last 40 snapshots. The median maps local time to server ticks, so the two clocks
/// need no synchronisation. The 90th percentile minus the median is the jitter. The delay is 1.5 snapshot
/// intervals plus the jitter, and at most `max_delay`. Snapshots that were overtaken count too: they are the
/// latest ones, so leaving them out would hide much of the jitter.
///
/// The clock approaches its target by running up to 8% fast or slow, which is too little to see. If it is
/// more than 10 ticks off, as after an outage, it jumps forward or stands still instead.
///
/// Invariants: `tick()` never decreases, and is never more than `max_overrun` past the newest snapshot.
///
/// Cost: a sort of at most 40 numbers per snapshot, and constant time per frame.
class InterpolationClock {
public:
    static constexpr double max_delay = 150ms / std::chrono::duration<double>(tick_duration);
    /// How many ticks the clock may run past the newest snapshot.
    static constexpr double max_overrun = 15;

    /// `interval` is the number of ticks from one snapshot to the next.
    explicit InterpolationClock(Ticks interval) : interval_(interval) {}

    void on_snapshot(Tick tick);
    void advance(Seconds elapsed);

    [[nodiscard]] double tick() const { return tick_; }
    /// The interpolation delay: how many ticks the clock aims to be behind a snapshot that arrives on time.
    [[nodiscard]] double delay() const { return delay_; }

private:
    void update_delay();

    Ticks interval_;
    double local_time_ = 0; ///< In ticks.
    double tick_ = 0;
    Tick newest_ = -1;
    Acks timed_;                  ///< The recent ticks whose snapshots have arrived.
    std::deque<double> lateness_; ///< Local arrival time minus server tick, for each recent snapshot.
    double median_lateness_ = 0;
    double delay_ = 0;
};

} // namespace buckshot
