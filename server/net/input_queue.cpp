#include "server/net/input_queue.hpp"

#include "common/base/assert.hpp"

namespace buckshot::server {

void InputQueue::receive(const PlayerCmds& message) {
    InputNumber number = message.first;
    for (const UserCmd& cmd : message.cmds) {
        if (number >= next_to_receive_) {
            queue_.push_back({number, cmd});
            next_to_receive_ = number + 1;
        }
        ++number;
    }
    while (queue_.size() > capacity) {
        queue_.pop_front();
    }
}

std::optional<UserCmd> InputQueue::pop() {
    std::optional<UserCmd> input;
    if (!queue_.empty()) {
        BUCKSHOT_ASSERT(queue_.front().number >= next_to_play_); // No command is played twice.
        input = queue_.front().cmd;
        next_to_play_ = queue_.front().number + 1;
        queue_.pop_front();
    }
    if (++ticks_into_second_ == ticks_per_second) {
        ticks_into_second_ = 0;
        min_depth_ = {capacity, min_depth_[0]};
    }
    min_depth_[0] = std::min(min_depth_[0], queue_.size());
    return input;
}

} // namespace buckshot::server
