#pragma once

#include "common/base/time.hpp"

#include <optional>

namespace buckshot {

/// The sender's clock in milliseconds, wrapping.
using Stamp = std::uint16_t;

inline Stamp to_stamp(Instant now) {
    return static_cast<Stamp>(now.time_since_epoch() / 1ms);
}

inline Duration time_since(Stamp stamp, Instant now) {
    return static_cast<Stamp>(to_stamp(now) - stamp) * 1ms;
}

/// Both ends send these, to be heard and to measure the round trip.
struct Beat {
    Stamp sent = 0;
    bool echoes = false;
    Stamp echo = 0; ///< The other end's last stamp, plus the time for which it was held here.

    bool operator==(const Beat&) const = default;
};

class Heartbeat {
public:
    static constexpr Duration interval = 250ms;

    /// The beat to send, if one is due.
    std::optional<Beat> due(Instant now) {
        if (sent_ && now - *sent_ < interval) {
            return std::nullopt;
        }
        sent_ = now;
        const auto echo = static_cast<Stamp>(to_stamp(now) + clock_difference_.value_or(0));
        return Beat{to_stamp(now), clock_difference_.has_value(), echo};
    }

    /// Returns the round trip that a beat shows, if it shows one.
    std::optional<Milliseconds> hear(const Beat& beat, Instant now) {
        clock_difference_ = static_cast<Stamp>(beat.sent - to_stamp(now));
        const Duration sample = time_since(beat.echo, now);
        if (!beat.echoes || sample > longest_believed) {
            return std::nullopt;
        }
        round_trip_ = round_trip_ ? *round_trip_ * 0.8F + Milliseconds(sample) * 0.2F : Milliseconds(sample);
        return sample;
    }

    /// Smoothed.
    [[nodiscard]] Milliseconds round_trip() const { return round_trip_.value_or(Milliseconds{}); }

private:
    static constexpr Duration longest_believed = 3s;

    std::optional<Instant> sent_;
    std::optional<Stamp> clock_difference_;
    std::optional<Milliseconds> round_trip_;
};

} // namespace buckshot
