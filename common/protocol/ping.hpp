#pragma once

#include "common/base/time.hpp"

#include <optional>

namespace buckshot {

/// The sender's clock in milliseconds, wrapping.
using Timestamp16 = std::uint16_t;

inline Timestamp16 to_timestamp(Instant now) {
    return static_cast<Timestamp16>(now.time_since_epoch() / 1ms);
}

inline Duration time_since(Timestamp16 timestamp, Instant now) {
    return static_cast<Timestamp16>(to_timestamp(now) - timestamp) * 1ms;
}

/// Sent by both ends, as a keep-alive and to measure the round-trip time.
struct Ping {
    Timestamp16 sent = 0;
    bool echoes = false;  ///< Whether `echo` is valid.
    Timestamp16 echo = 0; ///< The last timestamp received, plus the time since it arrived.

    bool operator==(const Ping&) const = default;
};

class PingTracker {
public:
    static constexpr Duration interval = 250ms;

    /// The ping to send, if one is due.
    std::optional<Ping> ping_if_due(Instant now) {
        if (sent_ && now - *sent_ < interval) {
            return std::nullopt;
        }
        sent_ = now;
        const auto echo = static_cast<Timestamp16>(to_timestamp(now) + clock_difference_.value_or(0));
        return Ping{to_timestamp(now), clock_difference_.has_value(), echo};
    }

    /// Returns the round-trip time measured from `ping`, if it has a plausible echo.
    std::optional<Milliseconds> receive(const Ping& ping, Instant now) {
        clock_difference_ = static_cast<Timestamp16>(ping.sent - to_timestamp(now));
        const Duration sample = time_since(ping.echo, now);
        if (!ping.echoes || sample > max_round_trip) {
            return std::nullopt;
        }
        round_trip_ = round_trip_ ? *round_trip_ * 0.8F + Milliseconds(sample) * 0.2F : Milliseconds(sample);
        return sample;
    }

    /// An exponential moving average of the measured round trips.
    [[nodiscard]] Milliseconds round_trip() const { return round_trip_.value_or(Milliseconds{}); }

private:
    static constexpr Duration max_round_trip = 3s;

    std::optional<Instant> sent_;
    std::optional<Timestamp16> clock_difference_;
    std::optional<Milliseconds> round_trip_;
};

} // namespace buckshot
