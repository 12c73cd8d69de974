#pragma once

#include "common/game/player/user_cmd.hpp"

namespace buckshot::input {

/// The player's multi-shot spread setting. It moves one step per press, and auto-repeats while held.
class SpreadControl {
public:
    /// `steps` is this frame's widen presses minus narrow presses. `held` is 1 to widen, -1 to narrow, or 0.
    void update(Instant now, int steps, int held) {
        constexpr Duration repeat_delay = 250ms;
        constexpr Duration repeat_interval = 70ms;
        if (steps != 0 || held == 0) {
            next_repeat_ = now + repeat_delay;
        } else if (now >= next_repeat_) {
            next_repeat_ = now + repeat_interval;
            steps = held;
        }
        choke_ = std::clamp(choke_ + steps, 1, max_choke);
    }

    /// The value for `Intent::choke`, where 0 means the default.
    [[nodiscard]] int choke() const { return choke_ == default_choke ? 0 : choke_; }

private:
    int choke_ = default_choke;
    Instant next_repeat_;
};

} // namespace buckshot::input
