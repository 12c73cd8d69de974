// Jitter that is longer than the snapshot interval reorders snapshots. One that is overtaken is still used.

#include "client/net/event_window.hpp"
#include "tests/support/lan.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {
namespace {

/// A watcher on a link that loses nothing, and a teammate who walks in tight circles and shoots.
struct LateSnapshots : testing::Test {
    LateSnapshots() {
        teammate.steer = circling(40, true);
        lan.run(3s);
    }

    [[nodiscard]] double loss_in_net_graph() const {
        const auto& samples = watcher.session.history().samples;
        double sum = 0;
        for (const auto& sample : samples) {
            sum += sample.loss;
        }
        return sum / static_cast<double>(samples.size());
    }

    static constexpr NetworkConditions jittery{200ms, 80ms};
    Lan lan{{.seed = 7, .practice = true}};
    Guest& watcher = lan.play(jittery);
    Guest& teammate = lan.play();
};

TEST_F(LateSnapshots, AreCountedAsReceivedAndNotAsLost) {
    const double before = watcher.reported("snapshots");
    lan.run(30s);
    EXPECT_NEAR(watcher.reported("snapshots") - before, 30 * 20, 3);
    EXPECT_EQ(loss_in_net_graph(), 0);
}

TEST_F(LateSnapshots, DoNotHideRealLoss) {
    watcher.simulator->set_conditions({jittery.round_trip, jittery.jitter, 0.2F});
    lan.run(60s);
    EXPECT_NEAR(loss_in_net_graph(), 0.2, 0.06);
}

TEST_F(LateSnapshots, KeepATeammateOnTheirTruePath) {
    const PlayerId id = teammate.session.self();
    std::map<Tick, Vec2> path;
    lan.on_tick = [&](Duration) {
        path[lan.world().tick] = lan.world().predicted(*lan.world().find(id)).position;
    };
    lan.run(1s);
    int frames = 0;
    int frames_off_path = 0;
    watcher.watch = [&](const View& view) {
        const auto tick = static_cast<Tick>(view.tick);
        const Vec2 actual = lerp(path.at(tick), path.at(tick + 1), static_cast<float>(view.tick - tick));
        frames_off_path += distance(view.find(id)->position, actual) > 1 ? 1 : 0;
        ++frames;
    };
    lan.run(30s);
    EXPECT_LT(frames_off_path, frames / 20);
}

TEST_F(LateSnapshots, DeliverEachOfTheirEventsOnce) {
    // An event is in two snapshots, so at this jitter both are often overtaken.
    watcher.simulator->set_conditions({300ms, 140ms});
    const auto cease_fire = [&] {
        teammate.steer = circling(40);
        lan.run(2s);
    };
    cease_fire();
    const double shots_before = teammate.reported("shots");
    std::ptrdiff_t shots_seen = 0;
    watcher.watch = [&](const View& view) {
        shots_seen += std::ranges::count(view.events, EventKind::shot, &Event::kind);
    };
    teammate.steer = circling(40, true);
    lan.run(60s);
    cease_fire();
    EXPECT_GT(shots_seen, 50);
    EXPECT_EQ(shots_seen, teammate.reported("shots") - shots_before);
}

TEST(EventWindow, AcceptsEachNumberOnceInAnyOrderAndAcrossTheWrap) {
    EventWindow window;
    const std::array<std::uint16_t, 5> numbers{65'534, 2, 65'535, 65'000, 0};
    for (const std::uint16_t number : numbers) {
        EXPECT_TRUE(window.add(number)) << number;
    }
    for (const std::uint16_t number : numbers) {
        EXPECT_FALSE(window.add(number)) << number;
    }
}

TEST(EventWindow, RefusesANumberThatIsTooOldToTell) {
    EventWindow window;
    EXPECT_TRUE(window.add(5000));
    EXPECT_TRUE(window.add(5000 - EventWindow::size + 1));
    EXPECT_FALSE(window.add(5000 - EventWindow::size));
}

} // namespace
} // namespace buckshot::test
