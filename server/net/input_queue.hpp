#pragma once

#include "common/protocol/messages.hpp"

#include <deque>

namespace buckshot::server {

/// A client's inputs, waiting to be played one a tick. However fast they come, no more are played.
class InputQueue {
public:
    static constexpr std::size_t capacity = 24;

    /// Ignores those that it has had before.
    void receive(const UserCmds& message);
    /// Call once a tick. When there is none the player waits, which keeps their prediction exact.
    std::optional<UserCmd> pop();

    /// Every input before this one has been played or lost.
    [[nodiscard]] InputNumber next_to_play() const { return next_to_play_; }
    /// The fewest that were left waiting in the last second or two.
    [[nodiscard]] int buffer_depth() const {
        return static_cast<int>(std::min(min_depth_[0], min_depth_[1]));
    }

private:
    struct Numbered {
        InputNumber number = 0;
        UserCmd cmd;
    };

    std::deque<Numbered> queue_;
    InputNumber next_to_receive_ = 0;
    InputNumber next_to_play_ = 0;
    std::array<std::size_t, 2> min_depth_{}; ///< In this second and the one before.
    Ticks into_second_ = 0;
};

} // namespace buckshot::server
