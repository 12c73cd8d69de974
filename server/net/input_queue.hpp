#pragma once

#include "common/protocol/messages.hpp"

#include <deque>

namespace buckshot::server {

/// A jitter buffer for one player's input commands. They arrive in bursts, repeated and with gaps, and the
/// server plays at most one per tick, so sending them faster gains a client nothing.
///
/// Commands are played in increasing order of number, each at most once. A gap is skipped, not waited for,
/// and commands that arrive for it later are ignored. Over `capacity`, the oldest are dropped. The queue
/// never invents a command: when it is empty the player waits, which keeps the client's prediction exact.
///
/// Each buffered command adds a tick of latency. There is no fixed target depth: snapshots report
/// `buffer_depth`, and the client slows its clock until that is 0, which leaves only the buffering that the
/// link's jitter needs. The cost is O(1) per command.
class InputQueue {
public:
    static constexpr std::size_t capacity = 24;

    /// Queues the commands that are newer than every command received before.
    void receive(const PlayerCmds& message);
    /// Call once per tick. Returns nothing if the queue is empty.
    std::optional<UserCmd> pop();

    /// Every command before this one has been played or skipped.
    [[nodiscard]] InputNumber next_to_play() const { return next_to_play_; }
    /// The fewest commands left in the queue after a `pop`, over the last one to two seconds.
    [[nodiscard]] int buffer_depth() const {
        return static_cast<int>(std::min(min_depth_[0], min_depth_[1]));
    }

private:
    struct NumberedCmd {
        InputNumber number = 0;
        UserCmd cmd;
    };

    std::deque<NumberedCmd> queue_;
    InputNumber next_to_receive_ = 0;
    InputNumber next_to_play_ = 0;
    std::array<std::size_t, 2> min_depth_{}; ///< The minimum in this second and in the previous one.
    Ticks ticks_into_second_ = 0;
};

} // namespace buckshot::server
