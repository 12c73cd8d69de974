#pragma once

#include "common/base/time.hpp"

#include <algorithm>
#include <optional>

namespace buckshot {

/// A rate limiter that allows `burst` tokens at once and `per_second` on average. Starts full.
class TokenBucket {
public:
    constexpr TokenBucket(float per_second, float burst)
        : per_second_(per_second), burst_(burst), tokens_(burst) {}

    /// Applies from the last refill on.
    void set_rate(float per_second, float burst) {
        per_second_ = per_second;
        burst_ = burst;
    }

    float available(Instant now) {
        const float refill = Seconds(now - last_refill_.value_or(now)).count() * per_second_;
        last_refill_ = now;
        tokens_ = std::min(burst_, tokens_ + refill);
        return tokens_;
    }
    [[nodiscard]] bool is_full(Instant now) { return available(now) >= burst_; }

    /// Takes one token if there is one.
    bool take(Instant now) {
        const bool allowed = available(now) >= 1;
        tokens_ -= allowed ? 1.0F : 0.0F;
        return allowed;
    }
    /// Takes tokens even if the balance goes negative.
    void spend(float tokens) { tokens_ -= tokens; }

private:
    float per_second_;
    float burst_;
    float tokens_;
    std::optional<Instant> last_refill_;
};

} // namespace buckshot
