#include "common/base/histogram.hpp"

#include <algorithm>
#include <cmath>

namespace buckshot {
namespace {

constexpr double first_bucket_ms = 0.001;
constexpr double bucket_growth = 1.02;

} // namespace

void TimingHistogram::add(Duration time) {
    const double ms = std::chrono::duration<double, std::milli>(time).count();
    const double bucket = std::ceil(std::log(std::max(ms / first_bucket_ms, 1.0)) / std::log(bucket_growth));
    ++buckets_[std::min(static_cast<std::size_t>(bucket), buckets_.size() - 1)];
    ++count_;
    total_ms_ += ms;
}

double TimingHistogram::mean_ms() const {
    return count_ == 0 ? 0 : total_ms_ / static_cast<double>(count_);
}

double TimingHistogram::percentile_ms(double fraction) const {
    std::uint64_t seen = 0;
    for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
        seen += buckets_[bucket];
        if (seen > 0 && static_cast<double>(seen) >= fraction * static_cast<double>(count_)) {
            return first_bucket_ms * std::pow(bucket_growth, static_cast<double>(bucket));
        }
    }
    return 0;
}

} // namespace buckshot
