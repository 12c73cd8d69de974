// A page has one thread. So a worker runs each task as it is posted, and there are no background loops: the
// game drives its embedded server from the frame.

#include "common/base/error.hpp"
#include "common/platform/thread.hpp"

#include <deque>
#include <exception>
#include <utility>

namespace buckshot {

struct BackgroundWorker::Impl {
    struct Done {
        std::exception_ptr error;
        std::function<void()> then;
    };

    std::deque<Done> done;
};

BackgroundWorker::BackgroundWorker() : impl_(std::make_unique<Impl>()) {}

BackgroundWorker::~BackgroundWorker() = default;

void BackgroundWorker::post(std::function<void()> task, std::function<void()> then) {
    std::exception_ptr error;
    try {
        std::exchange(task, nullptr)();
    } catch (...) {
        error = std::current_exception();
    }
    impl_->done.push_back({error, std::move(then)});
}

void BackgroundWorker::poll() {
    while (!impl_->done.empty()) {
        const Impl::Done oldest = std::move(impl_->done.front());
        impl_->done.pop_front();
        if (oldest.error) {
            std::rethrow_exception(oldest.error);
        }
        oldest.then();
    }
}

void BackgroundWorker::finish() {
    poll();
}

struct BackgroundLoop::Impl {};

// NOLINTNEXTLINE(performance-unnecessary-value-param): the other implementation keeps it.
BackgroundLoop::BackgroundLoop(std::function<void(const KeepGoing&)> /*loop*/) {
    throw RuntimeError("a page cannot start a thread");
}

BackgroundLoop::~BackgroundLoop() = default;

} // namespace buckshot
