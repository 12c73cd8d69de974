#pragma once

#include "common/base/time.hpp"

#include <deque>
#include <optional>

namespace buckshot::app {

/// Things to show one at a time, each for the same while.
template <typename Toast>
class ToastQueue {
public:
    struct Shown {
        const Toast& toast;
        Duration age;
    };

    explicit ToastQueue(Duration each) : duration_(each) {}

    void add(Toast toast) { waiting_.push_back(std::move(toast)); }

    /// Whose turn it is, if anything waits.
    std::optional<Shown> current(Instant now) {
        if (since_ && now - *since_ >= duration_) {
            waiting_.pop_front();
            since_.reset();
        }
        if (waiting_.empty()) {
            return std::nullopt;
        }
        since_ = since_.value_or(now);
        return Shown{waiting_.front(), now - *since_};
    }

private:
    Duration duration_;
    std::deque<Toast> waiting_;
    std::optional<Instant> since_;
};

} // namespace buckshot::app
