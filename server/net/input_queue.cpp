#include "server/net/input_queue.hpp"

namespace buckshot::host {

void InputQueue::receive(const Inputs& message) {
    InputNumber number = message.first;
    for (const Input& input : message.inputs) {
        if (number >= next_to_receive_) {
            waiting_.push_back({number, input});
            next_to_receive_ = number + 1;
        }
        ++number;
    }
    while (waiting_.size() > capacity) {
        waiting_.pop_front();
    }
}

std::optional<Input> InputQueue::take() {
    std::optional<Input> input;
    if (!waiting_.empty()) {
        input = waiting_.front().input;
        next_to_play_ = waiting_.front().number + 1;
        waiting_.pop_front();
    }
    if (++into_second_ == ticks_per_second) {
        into_second_ = 0;
        least_waiting_ = {capacity, least_waiting_[0]};
    }
    least_waiting_[0] = std::min(least_waiting_[0], waiting_.size());
    return input;
}

} // namespace buckshot::host
