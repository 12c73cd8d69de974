#pragma once

#include "common/game/player/user_cmd.hpp"

namespace buckshot::input {

/// The spread that the player has set: a step for each press, and more while the control is held.
class SpreadControl {
public:
    /// `steps` were pressed in this frame. `held` is 1 to widen, -1 to narrow, or 0.
    void turn(Instant now, int steps, int held) {
        constexpr Duration first_repeat = 250ms;
        constexpr Duration later_repeats = 70ms;
        if (steps != 0 || held == 0) {
            next_repeat_ = now + first_repeat;
        } else if (now >= next_repeat_) {
            next_repeat_ = now + later_repeats;
            steps = held;
        }
        choke_ = std::clamp(choke_ + steps, 1, max_choke);
    }

    /// As `Intent::choke` has it.
    [[nodiscard]] int choke() const { return choke_ == default_choke ? 0 : choke_; }

private:
    int choke_ = default_choke;
    Instant next_repeat_;
};

} // namespace buckshot::input
