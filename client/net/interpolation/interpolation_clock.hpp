#pragma once

#include "common/base/time.hpp"

#include <deque>

namespace buckshot {

/// Chooses the moment of the run to draw: late enough that the next snapshot has nearly always
/// come, and no later. It never runs backwards, and changes speed too little to be seen.
class InterpolationClock {
public:
    static constexpr double max_delay = 150ms / std::chrono::duration<double>(tick_duration);
    /// How far it runs on when nothing comes.
    static constexpr double max_overrun = 15;

    /// `interval` is the ticks from one snapshot to the next.
    explicit InterpolationClock(Ticks interval) : interval_(interval) {}

    void on_snapshot(Tick tick);
    void advance(Seconds elapsed);

    [[nodiscard]] double tick() const { return tick_; }
    /// Ticks behind a snapshot that arrives on time.
    [[nodiscard]] double delay() const { return delay_; }

private:
    void update_delay();

    Ticks interval_;
    double local_time_ = 0; ///< In ticks.
    double tick_ = 0;
    Tick newest_ = -1;
    std::deque<double> lateness_; ///< Local time less the tick, for recent arrivals.
    double median_lateness_ = 0;
    double delay_ = 0;
};

} // namespace buckshot
