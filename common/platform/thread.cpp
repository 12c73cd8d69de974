#include "common/platform/thread.hpp"

#include <atomic>
#include <thread>

namespace buckshot {

void sleep_until(Instant time) {
    std::this_thread::sleep_until(time);
}

void run_detached(std::function<void()> task) {
    std::thread(std::move(task)).detach();
}

struct BackgroundLoop::Impl {
    std::atomic<bool> running = true;
    std::thread thread;
};

BackgroundLoop::BackgroundLoop(std::function<void(const KeepGoing&)> loop) : impl_(std::make_unique<Impl>()) {
    impl_->thread =
        std::thread(std::move(loop), KeepGoing([&running = impl_->running] { return running.load(); }));
}

BackgroundLoop::~BackgroundLoop() {
    impl_->running = false;
    impl_->thread.join();
}

} // namespace buckshot
