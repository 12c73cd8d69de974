#include "common/platform/thread.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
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

struct BackgroundWorker::Impl {
    struct Posted {
        std::future<void> done;
        std::function<void()> then;
    };

    std::deque<Posted> posted; ///< Used only by the owner's thread.
    std::mutex mutex;          ///< Guards `tasks` and `closing`.
    std::condition_variable changed;
    std::deque<std::packaged_task<void()>> tasks;
    bool closing = false;
    std::thread thread;

    void run_tasks() {
        while (true) {
            std::unique_lock lock(mutex);
            changed.wait(lock, [this] { return closing || !tasks.empty(); });
            if (tasks.empty()) {
                return;
            }
            std::packaged_task<void()> task = std::move(tasks.front());
            tasks.pop_front();
            lock.unlock();
            task();
        }
    }

    /// Waits for the oldest task, and calls its `then`.
    void complete_oldest() {
        Posted oldest = std::move(posted.front());
        posted.pop_front();
        oldest.done.get();
        oldest.then();
    }
};

BackgroundWorker::BackgroundWorker() : impl_(std::make_unique<Impl>()) {}

BackgroundWorker::~BackgroundWorker() {
    if (impl_->thread.joinable()) {
        {
            const std::scoped_lock lock(impl_->mutex);
            impl_->closing = true;
        }
        impl_->changed.notify_one();
        impl_->thread.join();
    }
}

void BackgroundWorker::post(std::function<void()> task, std::function<void()> then) {
    if (!impl_->thread.joinable()) {
        impl_->thread = std::thread(&Impl::run_tasks, impl_.get());
    }
    std::packaged_task<void()> packaged(std::move(task));
    impl_->posted.push_back({packaged.get_future(), std::move(then)});
    {
        const std::scoped_lock lock(impl_->mutex);
        impl_->tasks.push_back(std::move(packaged));
    }
    impl_->changed.notify_one();
}

void BackgroundWorker::poll() {
    while (!impl_->posted.empty() && impl_->posted.front().done.wait_for(0s) == std::future_status::ready) {
        impl_->complete_oldest();
    }
}

void BackgroundWorker::finish() {
    while (!impl_->posted.empty()) {
        impl_->complete_oldest();
    }
}

} // namespace buckshot
