#pragma once

#include "common/base/time.hpp"

#include <algorithm>

namespace buckshot::server {

/// A pause for everyone. It ends with a countdown, so that nobody is bitten on the way back to the keys.
class Pause {
public:
    static constexpr Duration countdown = 3s;

    void begin() { ends_ = Instant::max(); }
    void count_down(Instant now) { ends_ = std::min(ends_, now + countdown); }
    void cancel() { ends_ = Instant::min(); }

    [[nodiscard]] bool active(Instant now) const { return now < ends_; }
    /// 0 unless the countdown is running.
    [[nodiscard]] int seconds_left(Instant now) const {
        return active(now) && ends_ != Instant::max()
                   ? static_cast<int>(std::chrono::ceil<std::chrono::seconds>(ends_ - now).count())
                   : 0;
    }

private:
    Instant ends_ = Instant::min();
};

} // namespace buckshot::server
