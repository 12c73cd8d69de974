#pragma once

#include "common/base/token_bucket.hpp"
#include "server/net/congestion_control.hpp"
#include "server/net/replication/replicator.hpp"

namespace buckshot::server {

/// The bytes that one client may be sent: a token bucket that fills at the rate that CongestionControl
/// chooses.
class SendBudget {
public:
    /// The budget for a snapshot now. Returns nothing if the snapshot must be skipped: even the smallest one
    /// holds every player, which may be more than a narrow link can carry 20 times a second.
    std::optional<ByteBudget> for_snapshot(Instant now) {
        const float rate = congestion_.rate();
        bucket_.set_rate(rate, rate * burst_seconds);
        const float available = bucket_.available(now);
        if (available <= 0) {
            return std::nullopt;
        }
        return ByteBudget{.now = static_cast<std::size_t>(available),
                          .sustained = static_cast<std::size_t>(rate * snapshot_interval * tick_seconds),
                          .congested = rate < CongestionControl::max_rate};
    }

    /// Charges for any message, even if that overdraws the budget.
    void spend(std::size_t bytes) { bucket_.spend(static_cast<float>(bytes)); }

    /// To be told of each entity chunk that is sent or acknowledged.
    [[nodiscard]] CongestionControl& congestion() { return congestion_; }

private:
    /// At the full rate this allows a burst of 3 kB, which keeps any one second within 48 kB.
    static constexpr float burst_seconds = 0.068F;
    static constexpr float max_burst = CongestionControl::max_rate * burst_seconds;

    CongestionControl congestion_;
    TokenBucket bucket_{CongestionControl::max_rate, max_burst};
};

} // namespace buckshot::server
