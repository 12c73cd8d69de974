#include "client/net/interpolation/interpolation_clock.hpp"
#include "common/math/random.hpp"
#include "common/protocol/snapshot.hpp"

#include <gtest/gtest.h>

#include <map>

namespace buckshot {
namespace {

/// A server that sends a snapshot every `snapshot_interval`, and a client that draws one frame a tick.
struct InterpolationClockTest : testing::Test {
    void run(Duration time) {
        for (Ticks left = to_ticks(time); left > 0; --left) {
            if (++server_tick % snapshot_interval == 0 && connected) {
                in_flight.emplace(server_tick + latency + random.next_int(jitter + 1), server_tick);
            }
            const double before = clock.tick();
            clock.advance(Seconds(tick_seconds));
            slowest = std::min(slowest, clock.tick() - before);
            fastest = std::max(fastest, clock.tick() - before);
            for (; !in_flight.empty() && in_flight.begin()->first <= server_tick;
                 in_flight.erase(in_flight.begin())) {
                clock.on_snapshot(in_flight.begin()->second);
                newest = std::max(newest, in_flight.begin()->second);
            }
            frames_extrapolated += clock.tick() > newest ? 1 : 0;
        }
    }

    void settle() {
        run(5s);
        slowest = fastest = 1;
        frames_extrapolated = 0;
    }

    [[nodiscard]] double ticks_behind() const { return server_tick - clock.tick(); }

    InterpolationClock clock{snapshot_interval};
    Random random{1};
    Ticks latency = 3;
    Ticks jitter = 0;
    bool connected = true;
    Tick server_tick = 1000;
    Tick newest = 0;
    std::multimap<Tick, Tick> in_flight;
    double slowest = 1; ///< The fewest ticks that the clock has advanced in one frame.
    double fastest = 1;
    int frames_extrapolated = 0;
};

TEST_F(InterpolationClockTest, WaitsForTheFirstSnapshotAndStartsJustBehindIt) {
    clock.advance(1s);
    EXPECT_EQ(clock.tick(), 0);
    clock.on_snapshot(600);
    EXPECT_DOUBLE_EQ(clock.tick(), 600 - 1.5 * snapshot_interval);
}

TEST_F(InterpolationClockTest, OnASteadyLinkTheDelayIsOneAndAHalfIntervals) {
    settle();
    run(5s);
    EXPECT_NEAR(ticks_behind(), latency + 1.5 * snapshot_interval, 0.05);
    EXPECT_EQ(frames_extrapolated, 0);
}

TEST_F(InterpolationClockTest, JitterLengthensTheDelayUpToALimit) {
    jitter = 5;
    settle();
    run(20s);
    EXPECT_GT(clock.delay(), 1.5 * snapshot_interval + 1);
    EXPECT_LT(frames_extrapolated, to_ticks(20s) / 20);
    jitter = 18;
    run(20s);
    EXPECT_LE(clock.delay(), InterpolationClock::max_delay);
}

TEST_F(InterpolationClockTest, SnapshotsThatWereOvertakenCountAsJitter) {
    for (int pair = 0; pair < 50; ++pair) {
        clock.advance(Seconds(2 * snapshot_interval * tick_seconds));
        const Tick tick = 1000 + 2 * snapshot_interval * pair;
        clock.on_snapshot(tick);
        if (pair % 2 == 0) {
            clock.on_snapshot(tick - snapshot_interval);
        }
    }
    EXPECT_NEAR(clock.delay(), 1.5 * snapshot_interval + snapshot_interval, 0.01);
}

TEST_F(InterpolationClockTest, OneVeryLateSnapshotDoesNotMoveTheClock) {
    settle();
    clock.on_snapshot(newest - 29);
    run(1s);
    EXPECT_NEAR(slowest, 1, 0.001);
    EXPECT_NEAR(fastest, 1, 0.001);
}

TEST_F(InterpolationClockTest, FollowsASmallChangeOfLatencyByChangingSpeedSlightly) {
    settle();
    for (const Ticks changed : {9, 3}) {
        latency = changed;
        run(10s);
        EXPECT_NEAR(ticks_behind(), latency + 1.5 * snapshot_interval, 0.1);
    }
    EXPECT_NEAR(slowest, 1, 0.081);
    EXPECT_NEAR(fastest, 1, 0.081);
}

TEST_F(InterpolationClockTest, StopsInAnOutageAndCatchesUpAtOnce) {
    settle();
    connected = false;
    run(3s);
    EXPECT_EQ(clock.tick(), newest + InterpolationClock::max_overrun);
    connected = true;
    run(200ms);
    EXPECT_NEAR(ticks_behind(), latency + 1.5 * snapshot_interval, 1);
}

TEST_F(InterpolationClockTest, NeverRunsBackwardsWhenLatencyJumps) {
    settle();
    latency = 60;
    run(5s);
    EXPECT_GE(slowest, 0);
    EXPECT_NEAR(ticks_behind(), latency + 1.5 * snapshot_interval, 1);
}

TEST_F(InterpolationClockTest, IgnoresRepeatedSnapshots) {
    settle();
    for (int repeat = 0; repeat < 100; ++repeat) {
        clock.on_snapshot(newest - repeat % 20 * snapshot_interval);
    }
    run(1s);
    EXPECT_NEAR(clock.delay(), 1.5 * snapshot_interval, 0.01);
    EXPECT_NEAR(slowest, 1, 0.001);
}

} // namespace
} // namespace buckshot
