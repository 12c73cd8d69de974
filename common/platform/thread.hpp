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

} // namespace buckshot
