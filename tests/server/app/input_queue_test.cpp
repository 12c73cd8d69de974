#include "common/math/random.hpp"
#include "server/net/input_queue.hpp"

#include <gtest/gtest.h>

namespace buckshot::server {
namespace {

/// Each command carries its own number in `view_tick`, so that a test can tell which one was played.
PlayerCmds numbered(InputNumber first, int count) {
    PlayerCmds message{.first = first};
    for (int i = 0; i < count; ++i) {
        message.cmds.push_back({.view_tick = static_cast<Tick>(first) + i});
    }
    return message;
}

std::vector<Tick> drain(InputQueue& queue) {
    std::vector<Tick> played;
    while (const std::optional<UserCmd> cmd = queue.pop()) {
        played.push_back(cmd->view_tick);
    }
    return played;
}

TEST(InputQueue, PlaysOverlappingMessagesOnceAndInOrder) {
    InputQueue queue;
    queue.receive(numbered(0, 2));
    queue.receive(numbered(0, 4));
    queue.receive(numbered(1, 2));
    EXPECT_EQ(drain(queue), (std::vector{0, 1, 2, 3}));
    queue.receive(numbered(2, 3));
    EXPECT_EQ(drain(queue), (std::vector{4}));
    EXPECT_EQ(queue.next_to_play(), 5U);
}

TEST(InputQueue, InventsNoInputWhenItIsEmpty) {
    InputQueue queue;
    queue.receive(numbered(0, 1));
    EXPECT_EQ(queue.next_to_play(), 0U);
    EXPECT_TRUE(queue.pop());
    EXPECT_FALSE(queue.pop());
    EXPECT_EQ(queue.next_to_play(), 1U);
}

TEST(InputQueue, SkipsLostInputsAndIgnoresThemIfTheyArriveLate) {
    InputQueue queue;
    queue.receive(numbered(0, 1));
    queue.receive(numbered(20, 2));
    queue.receive(numbered(5, 10));
    EXPECT_EQ(drain(queue), (std::vector{0, 20, 21}));
    EXPECT_EQ(queue.next_to_play(), 22U);
}

TEST(InputQueue, DropsTheOldestCommandsWhenFull) {
    InputQueue queue;
    for (InputNumber first = 0; first < 100; first += 10) {
        queue.receive(numbered(first, 10));
    }
    const std::vector<Tick> played = drain(queue);
    ASSERT_EQ(played.size(), InputQueue::capacity);
    EXPECT_EQ(played.back(), 99);
}

TEST(InputQueue, BufferDepthIsTheRecentMinimum) {
    InputQueue queue;
    InputNumber next = 0;
    const auto receive = [&](int count) {
        queue.receive(numbered(std::exchange(next, next + count), count));
    };
    const auto run_steadily = [&](Duration time) {
        for (Ticks left = to_ticks(time); left > 0; --left) {
            receive(1);
            queue.pop();
        }
    };
    receive(3);
    run_steadily(2s);
    EXPECT_EQ(queue.buffer_depth(), 3);

    queue.pop();
    queue.pop();
    receive(2);
    run_steadily(500ms);
    EXPECT_EQ(queue.buffer_depth(), 1);
    run_steadily(2s);
    EXPECT_EQ(queue.buffer_depth(), 3);
}

TEST(InputQueue, PlayedNumbersOnlyRiseUnderLossRepeatsAndReordering) {
    Random random{1};
    InputQueue queue;
    Tick last = -1;
    int played = 0;
    for (InputNumber tick = 0; tick < 2000; ++tick) {
        if (random.chance(0.7F)) {
            queue.receive(numbered(tick + random.next_int(8U), 1 + random.next_int(10)));
        }
        if (const std::optional<UserCmd> cmd = queue.pop()) {
            ASSERT_GT(cmd->view_tick, std::exchange(last, cmd->view_tick));
            ++played;
        }
    }
    EXPECT_GT(played, 1500);
}

} // namespace
} // namespace buckshot::server
