#include "client/net/interpolation/interpolation_clock.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace buckshot {
namespace {

constexpr std::size_t window = 40;
/// Lateness this many ticks from the median is not jitter: the server has stalled, or the route has changed.
constexpr double resync_threshold = 20;
constexpr double max_speed_change = 0.08;
constexpr double speed_change_per_tick_of_error = 0.03;

} // namespace

void InterpolationClock::on_snapshot(Tick tick) {
    // Only the first datagram of each snapshot is timed. Acks counts from 1.
    const std::uint32_t number = static_cast<std::uint32_t>(tick) + 1;
    if (timed_.has(number) || timed_.is_too_old(number)) {
        return;
    }
    timed_.add(number);
    const bool first = newest_ < 0;
    newest_ = std::max(newest_, tick);
    const double lateness = local_time_ - tick;
    if (std::abs(lateness - median_lateness_) > resync_threshold) {
        if (tick < newest_) {
            return; // Newer snapshots came on time, so only this one was held up.
        }
        lateness_.clear();
    }
    if (lateness_.size() == window) {
        lateness_.pop_front();
    }
    lateness_.push_back(lateness);
    update_delay();
    if (first) {
        tick_ = std::max(tick - delay_, 0.0);
    }
}

void InterpolationClock::update_delay() {
    std::array<double, window> sorted{};
    std::ranges::sort(sorted.begin(), std::ranges::copy(lateness_, sorted.begin()).out);
    median_lateness_ = sorted[lateness_.size() / 2];
    const double jitter = sorted[lateness_.size() * 9 / 10] - median_lateness_;
    delay_ = std::min(interval_ * 1.5 + jitter, max_delay);
}

void InterpolationClock::advance(Seconds elapsed) {
    const double ticks = static_cast<double>(elapsed.count()) * ticks_per_second;
    local_time_ += ticks;
    if (newest_ < 0) {
        return;
    }
    const double error = local_time_ - median_lateness_ - delay_ - (tick_ + ticks);
    const double change =
        std::clamp(error * speed_change_per_tick_of_error, -max_speed_change, max_speed_change);
    double next = tick_ + ticks * (1 + change);
    if (std::abs(error) > resync_threshold / 2) {
        next = tick_ + ticks + error;
    }
    tick_ = std::max(tick_, std::min(next, newest_ + max_overrun));
}

} // namespace buckshot
