#pragma once

#include "common/base/time.hpp"

#include <functional>
#include <memory>

namespace buckshot {

void sleep_until(Instant time);

/// Runs `task` on a detached thread. The program can exit without waiting for it.
void run_detached(std::function<void()> task);

/// Runs a loop on a thread of its own, until this object is destroyed.
class BackgroundLoop {
public:
    using KeepGoing = std::function<bool()>;

    /// `loop` must return soon after the function that it is passed returns false.
    explicit BackgroundLoop(std::function<void(const KeepGoing&)> loop);
    /// Stops the loop and waits for it.
    ~BackgroundLoop();
    BackgroundLoop(const BackgroundLoop&) = delete;
    BackgroundLoop& operator=(const BackgroundLoop&) = delete;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

/// Runs tasks one at a time, in order, on a thread of its own. It keeps slow work, such as saving a file, out
/// of a tick or a frame. The thread starts with the first task.
class BackgroundWorker {
public:
    BackgroundWorker();
    /// Finishes every task first.
    ~BackgroundWorker();
    BackgroundWorker(const BackgroundWorker&) = delete;
    BackgroundWorker& operator=(const BackgroundWorker&) = delete;

    /// Queues `task`. Once it has run, `poll` or `finish` calls `then` on their caller's thread, or throws
    /// what the task threw.
    void post(std::function<void()> task, std::function<void()> then = [] {});
    /// Calls the `then` of each task that has run. Never waits for a task.
    void poll();
    /// Waits for every task, and calls their `then`s.
    void finish();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace buckshot
