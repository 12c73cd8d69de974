#pragma once

#include "common/base/time.hpp"

#include <deque>
#include <optional>

namespace buckshot::app {

/// Things to show one at a time, each for the same while.
template <typename Thing>
class Procession {
public:
    struct Turn {
        const Thing& thing;
        Duration age;
    };

    explicit Procession(Duration each) : each_(each) {}

    void add(Thing thing) { waiting_.push_back(std::move(thing)); }

    /// Whose turn it is, if anything waits.
    std::optional<Turn> turn(Instant now) {
        if (since_ && now - *since_ >= each_) {
            waiting_.pop_front();
            since_.reset();
        }
        if (waiting_.empty()) {
            return std::nullopt;
        }
        since_ = since_.value_or(now);
        return Turn{waiting_.front(), now - *since_};
    }

private:
    Duration each_;
    std::deque<Thing> waiting_;
    std::optional<Instant> since_;
};

} // namespace buckshot::app
