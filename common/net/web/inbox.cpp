#include "common/net/web/inbox.hpp"

#include <utility>

namespace buckshot::web {

bool Inbox::push(NetEvent event) {
    std::unique_lock lock(mutex_);
    const bool was_empty = batch_.events.empty();
    const bool has_room = ++counts_[event.peer] < max_events_per_peer;
    batch_.had_full_share = batch_.had_full_share || !has_room;
    batch_.events.push_back(std::move(event));
    lock.unlock();
    if (was_empty) {
        filled_.notify_one();
        wake_();
    }
    return has_room;
}

bool Inbox::has_room_for_peer() const {
    const std::scoped_lock lock(mutex_);
    return counts_.size() < max_peers;
}

void Inbox::fail(std::exception_ptr error) {
    const std::scoped_lock lock(mutex_);
    failure_ = std::move(error);
}

Inbox::Batch Inbox::take() {
    const std::scoped_lock lock(mutex_);
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    counts_.clear();
    return std::exchange(batch_, {});
}

void Inbox::wait(Duration timeout) {
    std::unique_lock lock(mutex_);
    filled_.wait_for(lock, timeout, [this] { return !batch_.events.empty(); });
}

} // namespace buckshot::web
