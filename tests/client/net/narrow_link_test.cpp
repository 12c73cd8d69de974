// A horde of 10,000, which fills the whole send budget, through links that carry less.

#include "server/net/congestion_control.hpp"
#include "tests/support/accuracy.hpp"
#include "tests/support/lan.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {
namespace {

struct HordeOnANarrowLink : testing::Test {
    HordeOnANarrowLink() {
        lan.step = tick_duration;
        guest.steer = circling(350);
        lan.run(3s);
    }

    void limit_to(int kilobits_per_second) const {
        NetworkConditions narrow = wide;
        narrow.bytes_per_second = kilobits_per_second * 1000 / 8;
        narrow.max_queueing = 1s;
        guest.simulator->set_conditions(narrow);
    }

    /// Runs for `time`, and sets the figures below.
    void measure(Duration time) {
        accuracy = {};
        highest_ping = {};
        lan.on_tick = [&](Duration) { accuracy.record(lan.world()); };
        guest.watch = [&, frame = 0](const View& view) mutable {
            highest_ping = std::max(highest_ping, guest.session.history().samples.back().round_trip);
            if (++frame % 10 == 0) {
                accuracy.compare(view);
            }
        };
        const Traffic before = guest.simulator->traffic();
        lan.run(time);
        const Traffic after = guest.simulator->traffic();
        bytes_per_second = static_cast<float>(after.bytes_down - before.bytes_down) / Seconds(time).count();
        bytes_overflowed = after.bytes_overflowed - before.bytes_overflowed;
        guest.watch = {};
    }

    static constexpr NetworkConditions wide{100ms, 5ms};
    Lan lan{{.mode = Mode::horde, .seed = 7, .practice = true, .population = 10'000}};
    Guest& guest = lan.play(wide);
    Accuracy accuracy;
    Milliseconds highest_ping{};
    float bytes_per_second = 0;
    std::uint64_t bytes_overflowed = 0;
};

TEST_F(HordeOnANarrowLink, ThePingSettlesAt128KilobitsAndTheFullRateReturnsAfterwards) {
    limit_to(128);
    lan.run(7s);
    measure(15s);
    EXPECT_LT(highest_ping.count(), 300);
    EXPECT_EQ(bytes_overflowed, 0U);
    EXPECT_GT(bytes_per_second, 13'000);
    EXPECT_LT(accuracy.missing(), 0.1);
    EXPECT_LT(accuracy.near_p99(), 10);

    limit_to(0);
    lan.run(8s);
    measure(2s);
    EXPECT_GT(bytes_per_second, 0.85 * server::CongestionControl::max_rate);
    EXPECT_LT(accuracy.missing(), 0.001);
    EXPECT_LE(accuracy.near_p99(), 3);
}

TEST_F(HordeOnANarrowLink, At64KilobitsFewerMonstersAreDrawnAndThoseInTheRightPlace) {
    limit_to(64);
    lan.run(10s);
    measure(8s);
    EXPECT_LT(highest_ping.count(), 300);
    EXPECT_GT(accuracy.mean_in_view() * (1 - accuracy.missing()), 500);
    EXPECT_LT(accuracy.near_p99(), 12);
}

} // namespace
} // namespace buckshot::test
