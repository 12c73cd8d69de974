#pragma once

#include "client/profile/settings.hpp"
#include "common/base/time.hpp"

namespace buckshot::app {

/// Spaces frames out to the player's frame limit. A frame that begins a little late does not delay the
/// next, so the rate holds when frames can begin only as the monitor refreshes.
class FramePacer {
public:
    /// `limit` is in frames a second, as in the settings.
    void begin_frame(Instant now, int limit) {
        const Duration interval =
            Duration(1s) / (limit == profile::no_frame_limit ? profile::frame_limits.max : limit);
        next_ = (next_ + interval > now ? next_ : now) + interval;
    }

    [[nodiscard]] Instant next_frame() const { return next_; }
    /// For a caller that is offered frames, and cannot wait. Its timing jitters, so nearly due is due.
    [[nodiscard]] bool due(Instant now) const { return now + 2ms >= next_; }

private:
    Instant next_;
};

} // namespace buckshot::app
