#pragma once

#include "common/base/time.hpp"

#include <algorithm>
#include <optional>

namespace buckshot {

/// Allows `burst` of something at once, and `per_second` of it in the long run. Starts full.
class TokenBucket {
public:
    constexpr TokenBucket(float per_second, float burst)
        : per_second_(per_second), burst_(burst), tokens_(burst) {}

    float available(Instant now) {
        const float earned = Seconds(now - filled_.value_or(now)).count() * per_second_;
        filled_ = now;
        tokens_ = std::min(burst_, tokens_ + earned);
        return tokens_;
    }
    [[nodiscard]] bool is_full(Instant now) { return available(now) >= burst_; }

    /// Takes one token if there is one.
    bool take(Instant now) {
        const bool allowed = available(now) >= 1;
        tokens_ -= allowed ? 1.0F : 0.0F;
        return allowed;
    }
    /// Takes tokens even if that leaves a debt.
    void spend(float tokens) { tokens_ -= tokens; }

private:
    float per_second_;
    float burst_;
    float tokens_;
    std::optional<Instant> filled_;
};

} // namespace buckshot
