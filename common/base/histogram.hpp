#pragma once

#include "common/base/time.hpp"

#include <array>
#include <cstdint>

namespace buckshot {

/// The mean and percentiles of any number of timings, in fixed memory.
class TimingHistogram {
public:
    void add(Duration time);

    [[nodiscard]] std::uint64_t count() const { return count_; }
    [[nodiscard]] double mean_ms() const;
    /// The time that `fraction` (0 to 1) of the timings did not exceed, rounded up by at most 2%.
    [[nodiscard]] double percentile_ms(double fraction) const;

private:
    std::array<std::uint64_t, 900> buckets_{};
    std::uint64_t count_ = 0;
    double total_ms_ = 0;
};

} // namespace buckshot
