#pragma once

#include "common/base/time.hpp"

#include <algorithm>
#include <deque>
#include <optional>

namespace buckshot::ui {

/// A queue of notifications that are shown one at a time, each for the same duration.
template <typename Toast>
class ToastQueue {
public:
    struct Shown {
        const Toast& toast;
        Duration age;
    };

    explicit ToastQueue(Duration duration) : duration_(duration) {}

    void add(Toast toast) { waiting_.push_back(std::move(toast)); }

    [[nodiscard]] bool contains(const Toast& toast) const { return std::ranges::count(waiting_, toast) > 0; }

    /// The toast to show at `now`, if any. Drops the previous one once its time is up.
    std::optional<Shown> current(Instant now) {
        if (shown_since_ && now - *shown_since_ >= duration_) {
            waiting_.pop_front();
            shown_since_.reset();
        }
        if (waiting_.empty()) {
            return std::nullopt;
        }
        shown_since_ = shown_since_.value_or(now);
        return Shown{waiting_.front(), now - *shown_since_};
    }

private:
    Duration duration_;
    std::deque<Toast> waiting_;
    std::optional<Instant> shown_since_;
};

} // namespace buckshot::ui
