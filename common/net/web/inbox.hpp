#pragma once

#include "common/net/transport.hpp"

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <map>
#include <mutex>

namespace buckshot::web {

/// Passes events from the web server's thread to the game server's. The lock is held only to move them.
///
/// A connection that has filled its share stops reading until the events are taken. TCP then slows the sender
/// (backpressure), so that no packet is lost and none waits behind another peer's flood.
class Inbox {
public:
    static constexpr std::size_t max_events_per_peer = 64;
    /// With this many peers' events waiting, the game server is not keeping up, and no more are let in.
    static constexpr std::size_t max_peers = 256;

    struct Batch {
        std::deque<NetEvent> events;
        bool had_full_share = false; ///< If so, some connection must be told to read again.
    };

    /// `wake` is called by `push` when the inbox stops being empty.
    explicit Inbox(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// Returns false if the event's peer has now filled its share.
    bool push(NetEvent event);
    [[nodiscard]] bool has_room_for_peer() const;
    /// Has `take` throw `error`.
    void fail(std::exception_ptr error);

    Batch take();
    /// Sleeps until there is an event, or for `timeout`.
    void wait(Duration timeout);

private:
    std::function<void()> wake_;
    mutable std::mutex mutex_; ///< Guards all that follows.
    std::condition_variable filled_;
    Batch batch_;
    std::map<PeerId, std::size_t> counts_;
    std::exception_ptr failure_;
};

} // namespace buckshot::web
