// A real server and real clients, with the latency, jitter and loss that the netcode is meant to hide.

#include "server/sim/core/spawning.hpp"
#include "tests/support/accuracy.hpp"
#include "tests/support/terrain.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace buckshot::test {
namespace {

constexpr MatchSettings practice{.seed = 7, .practice = true};

int count(const View& view, EventKind kind) {
    return static_cast<int>(std::ranges::count(view.events, kind, &Event::kind));
}

/// Runs for `time`, and returns the bytes per second in each direction.
Traffic rates(Lan& lan, const Guest& guest, std::chrono::seconds time) {
    const Traffic before = guest.simulator->traffic();
    lan.run(time);
    const Traffic after = guest.simulator->traffic();
    return {(after.bytes_up - before.bytes_up) / time.count(),
            (after.bytes_down - before.bytes_down) / time.count()};
}

struct FrameRate : testing::TestWithParam<int> {
    FrameRate() {
        lan.step = Duration(1s) / 720;
        guest.frame_time = Duration(1s) / GetParam();
        lan.run(1s);
    }
    void next_frame() {
        const Instant due = guest.next_frame;
        lan.run_until(1s, [&] { return guest.next_frame != due; });
    }

    Lan lan{practice};
    Guest& guest = lan.play(bad_wifi);
};

INSTANTIATE_TEST_SUITE_P(BadNetwork, FrameRate, testing::Values(30, 60, 144, 240));

TEST_P(FrameRate, MovementShowsOnTheNextFrameAndStopsWithoutSliding) {
    for (int burst = 1; burst <= 8; ++burst) {
        const Vec2 start = guest.self().position;
        guest.intent.move = {1, 0};
        for (int frame = 1; frame <= burst; ++frame) {
            next_frame();
            const float expected =
                tuning::player_speed * static_cast<float>(frame) / static_cast<float>(GetParam());
            EXPECT_NEAR(guest.self().position.x - start.x, expected, 0.2 + 0.08 * expected);
        }
        const Vec2 stop = guest.self().position;
        guest.intent.move = {};
        lan.run(410ms);
        EXPECT_NEAR(guest.self().position.x, stop.x, 0.2);
    }
}

TEST_P(FrameRate, FlashAndPelletsShowOnTheFrameOfTheClick) {
    for (int click = 0; click < 6; ++click) {
        guest.intent.fire = true;
        next_frame();
        EXPECT_EQ(count(guest.session.view(), EventKind::shot), 1);
        EXPECT_EQ(guest.session.view().pellets.size(), 9U);
        guest.intent.fire = false;
        lan.run(1203ms);
    }
    EXPECT_EQ(guest.reported("shots"), 6);
}

TEST_P(FrameRate, APlayerWhoKeepsTurningIsCorrectedInAtMostOnePercentOfSnapshots) {
    guest.steer = circling(60, true);
    lan.run(15s);
    EXPECT_GT(guest.reported("snapshots"), 280);
    EXPECT_LE(guest.reported("corrections"), 0.01 * guest.reported("snapshots"));
    EXPECT_NEAR(guest.reported("rtt_ms"), 160, 30);
}

TEST(BadNetwork, AClickJustBeforeTheGunIsReadyStillFires) {
    Lan lan(practice);
    Guest& guest = lan.play(bad_wifi);
    for (const Duration wait_time : {250ms, 1000ms}) {
        guest.intent.fire = true;
        lan.run(20ms);
        guest.intent.fire = false;
        lan.run(wait_time);
    }
    EXPECT_EQ(guest.reported("shots"), 2);
}

/// One tough spider at a time crosses 150 to 250 units away, and the player shoots at it as drawn.
/// Returns the fraction of the hits on screen that the server confirmed.
double confirmed_fraction(bool compensated) {
    Lan lan(practice);
    Guest& guest = lan.play(bad_wifi);
    Random random{1};
    Vec2 from;
    Vec2 dir;
    constexpr Ticks crossing_time = 200; // Long enough for the server to resolve the last shot.
    constexpr float speed = 200;
    lan.on_tick = [&](Duration) {
        sim::World& world = lan.edit_world();
        Entities& entities = world.state.entities;
        world.state.spawn_progress = 0;
        const Ticks ticks_into_crossing = world.tick % crossing_time;
        if (ticks_into_crossing == 0 || from == Vec2{}) {
            const Vec2 side = direction(random.range(0, tau));
            dir = perpendicular(side);
            from = tuning::world.centre() + side * random.range(150, 220) - dir * (speed * 1.25F);
            entities = {};
            Events events;
            sim::spawn(world, EntityType::spider, from, sim::Entrance::preplaced, events);
            entities.hp[0] = 100;
        }
        entities.position[0] = from + dir * (speed * tick_seconds * static_cast<float>(ticks_into_crossing));
        entities.velocity[0] = dir * speed;
        entities.active_tick[0] = world.tick + 1; // Keeps the spider's AI from moving it.
        for (Pellet& pellet : world.state.pellets) {
            pellet.lag = compensated ? pellet.lag : 0;
        }
    };
    guest.steer = [](Guest& self) {
        self.intent.fire = false;
        for (const EntityView& target : self.session.view().entities) {
            const Vec2 offset = target.position - self.self().position;
            self.intent = {.aim = Angle::toward(offset + target.velocity * 0.18F),
                           .fire = length(offset) < 250};
        }
    };
    lan.run(300s);
    EXPECT_GT(guest.reported("hits_seen"), 50);
    return guest.reported("hits_confirmed") / guest.reported("hits_seen");
}

TEST(BadNetwork, ShotsThatHitOnScreenHitOnTheServer) {
    EXPECT_GE(confirmed_fraction(true), 0.95);
}

TEST(BadNetwork, WithoutLagCompensationManyPredictedHitsMiss) {
    EXPECT_LT(confirmed_fraction(false), 0.8);
}

TEST(BadNetwork, HitsAreConfirmedInAHordeToo) {
    Lan lan({.mode = Mode::horde, .seed = 7, .practice = true, .population = 1500});
    const Guest& guest = lan.join({.autoplay = true}, bad_wifi);
    lan.run(20s);
    EXPECT_GT(guest.reported("hits_seen"), 20);
    EXPECT_GE(guest.reported("hits_confirmed"), 0.95 * guest.reported("hits_seen"));
}

TEST(BadNetwork, EachOwnKillIsEmittedOnceAndAheadOfTheServer) {
    Lan lan(practice);
    Guest& guest = lan.join({.autoplay = true}, bad_wifi);
    std::map<EntityId, int> kill_events;
    int early = 0;
    guest.watch = [&](const View& view) {
        for (const Event& event : view.events) {
            if (event.kind == EventKind::kill) {
                ++kill_events[event.entity];
                early += lan.world().state.entities.find_living(event.entity) ? 1 : 0;
            }
        }
    };
    lan.run(40s);
    const auto twice = std::ranges::count_if(kill_events, [](const auto& entry) { return entry.second > 1; });
    EXPECT_GT(kill_events.size(), 30U);
    EXPECT_NEAR(static_cast<double>(kill_events.size()), guest.reported("kills"), 4);
    EXPECT_GE(early, 0.8 * static_cast<double>(kill_events.size()));
    EXPECT_LE(twice, 1);
}

TEST(BadNetwork, ABiteFollowsAContactSeenOnScreen) {
    Lan lan({.seed = 7, .first_wave = 12});
    Guest& guest = lan.play(bad_wifi);
    guest.steer = circling(120);
    lan.on_tick = [&](Duration) { lan.edit_world().players[0].hp = tuning::player_hp; };
    // A bite is reported a round trip after the frame that showed it.
    Instant last_touch;
    int bites = 0;
    guest.watch = [&](const View& view) {
        for (const EntityView& entity : view.entities) {
            const float dist = distance(entity.position, guest.self().position) - def(entity.type).radius;
            last_touch = dist < tuning::player_radius + 4 ? lan.now : last_touch;
        }
        if (count(view, EventKind::player_hurt) > 0) {
            ++bites;
            EXPECT_LT(lan.now - last_touch, 450ms);
        }
    };
    lan.run(60s);
    EXPECT_GT(bites, 10);
}

TEST(BadNetwork, FourPlayersAtWaveTenStayWithinTheirBandwidth) {
    Lan lan({.seed = 7, .practice = true, .first_wave = 10});
    for (int i = 0; i < 4; ++i) {
        lan.join({.autoplay = i > 0}, bad_wifi);
    }
    lan.run(2s);
    // The first guest changes its movement and aim on every tick, which is the worst case for input size.
    lan.guests.front().session.set_ready(true);
    lan.guests.front().steer = circling(60, true);
    lan.run(10s);
    const Traffic traffic = rates(lan, lan.guests.front(), 20s);
    EXPECT_LE(traffic.bytes_down, 6000U);
    EXPECT_LE(traffic.bytes_up, 4000U);
}

TEST(BadNetwork, ThePlayerIsBackWithinFiveSecondsOfAFifteenSecondOutage) {
    Lan lan({.seed = 7, .first_wave = 10});
    Guest& guest = lan.play(bad_wifi);
    const PlayerId before = guest.session.self();
    guest.simulator->set_conditions({.cut = true});
    lan.run(15s);
    EXPECT_EQ(guest.session.state(), ConnectionState::rejoining);

    guest.simulator->set_conditions(bad_wifi);
    guest.intent.move = {1, 0};
    const float x = lan.world().predicted(lan.world().players[0]).position.x;
    lan.run(5s);
    EXPECT_EQ(guest.session.state(), ConnectionState::joined);
    EXPECT_EQ(guest.session.self(), before);
    EXPECT_EQ(guest.reported("rejoins"), 1);
    ASSERT_EQ(lan.world().players.size(), 1U);
    EXPECT_GT(lan.world().predicted(lan.world().players[0]).position.x, x + 100);
    EXPECT_NEAR(guest.session.view().tick, lan.world().tick, 20);
}

TEST(BadNetwork, RecoversFromShortOutagesOfAnyLength) {
    Lan lan(practice);
    Guest& guest = lan.play(bad_wifi);
    guest.steer = circling(150, true);
    for (const Duration outage : {100ms, 300ms, 700ms, 1500ms, 2500ms, 3500ms}) {
        guest.simulator->set_conditions({.cut = true});
        lan.run(outage);
        guest.simulator->set_conditions(bad_wifi);
        lan.run(5s);
        const double corrections = guest.reported("corrections");
        lan.run(2s);
        EXPECT_EQ(guest.reported("corrections"), corrections);
        EXPECT_LT(lan.world().tick - lan.world().players[0].view_tick, tuning::max_lag_compensation);
        EXPECT_NEAR(guest.session.view().tick, lan.world().tick, 14);
    }
}

TEST(BadNetwork, AnOutageSuppressesNoLaterShotAndShowsNoFalseKills) {
    for (const Duration outage : {1500ms, 4000ms, 12'000ms}) {
        Lan lan({.mode = Mode::horde, .seed = 7, .bots = 2, .practice = true, .population = 1000});
        lan.step = tick_duration;
        Guest& guest = lan.play(bad_wifi);
        // A keg really does kill dozens at once.
        remove_kegs(lan.edit_world());
        lan.run(2s);
        guest.simulator->set_conditions({.cut = true});
        guest.intent.fire = true;
        lan.run(outage);
        guest.intent.fire = false;
        guest.simulator->set_conditions(bad_wifi);
        int most_kills_at_once = 0;
        int shots = 0;
        guest.watch = [&](const View& view) {
            most_kills_at_once = std::max(most_kills_at_once, count(view, EventKind::kill));
            shots += static_cast<int>(std::ranges::count_if(view.events, [&](const Event& event) {
                return event.kind == EventKind::shot && event.player == view.primary_id();
            }));
        };
        lan.run(4s);
        guest.intent.fire = true;
        lan.run(50ms);
        EXPECT_EQ(shots, 1);
        EXPECT_LT(most_kills_at_once, 30);
    }
}

TEST(BadNetwork, APlayerWhoseSlotExpiredDoesNotKeepTheOldRun) {
    Lan lan({.seed = 7});
    Guest& guest = lan.join({.name = "Sleeper"});
    lan.play();
    lan.run(1s);
    ASSERT_TRUE(guest.session.in_run());
    guest.frame_time = 3min;
    lan.step = tick_duration;
    lan.run(3min - 1s);
    guest.frame_time = tick_duration;
    guest.next_frame = lan.now;
    lan.run(5s);
    ASSERT_EQ(lan.server.match().phase(), MatchPhase::over);
    EXPECT_EQ(guest.session.state(), ConnectionState::joined);
    EXPECT_FALSE(guest.session.in_run());
}

TEST(BadNetwork, NobodyIsDroppedInFiveMinutesAt300MillisecondsAndTwentyPercentLoss) {
    Lan lan(practice);
    lan.step = tick_duration;
    const Guest& guest = lan.play({300ms, 20ms, 0.2F, 0.02F});
    EXPECT_FALSE(lan.run_until(5min, [&] {
        return guest.session.state() != ConnectionState::joined || lan.world().players[0].away;
    }));
    EXPECT_GT(guest.reported("snapshots"), 0.7 * 20 * 300);
}

TEST(BadNetwork, ADeadSpiderIsGoneWithinASecondAtTenPercentLoss) {
    Lan lan({.mode = Mode::horde, .seed = 7, .bots = 3, .practice = true, .population = 1000});
    Guest& guest = lan.play({150ms, 20ms, 0.1F, 0.02F});
    std::map<EntityId, Instant> died;
    lan.on_tick = [&](Duration) {
        for (const Event& event : lan.server.match().events()) {
            if (event.kind == EventKind::kill) {
                died[event.entity] = lan.now;
            }
        }
    };
    Duration longest{};
    guest.watch = [&](const View& view) {
        for (const EntityView& entity : view.entities) {
            if (const auto death = died.find(entity.id); death != died.end()) {
                longest = std::max(longest, lan.now - death->second);
            }
        }
    };
    lan.run(10s);
    EXPECT_GT(died.size(), 200U);
    EXPECT_LT(longest, 1s);
}

TEST(BadNetwork, TeammatesMoveSmoothlyAndTheirShotsAreEmittedOnce) {
    Lan lan(practice);
    Guest& watcher = lan.play(bad_wifi);
    Guest& teammate = lan.play();
    teammate.steer = circling(100, true);
    lan.run(2s);
    const double shots_before = teammate.reported("shots");
    Vec2 last = watcher.session.view().find(teammate.session.self())->position;
    int frames = 0;
    int uneven_frames = 0;
    int shots = 0;
    watcher.watch = [&](const View& view) {
        const Vec2 now = view.find(teammate.session.self())->position;
        uneven_frames += std::abs(distance(now, std::exchange(last, now)) - player_step) > 1.5F ? 1 : 0;
        shots += count(view, EventKind::shot);
        ++frames;
    };
    lan.run(20s);
    EXPECT_LT(uneven_frames, frames / 50);
    EXPECT_NEAR(shots, teammate.reported("shots") - shots_before, 1);
}

TEST(BadNetwork, InterpolationDelayFollowsJitterUpToItsLimit) {
    Lan lan(practice);
    Guest& guest = lan.play({200ms});
    const auto delay_with = [&](Duration jitter) {
        guest.simulator->set_conditions({200ms, jitter});
        lan.run(5s);
        return guest.session.history().samples.back().delay.count();
    };
    const float delay_without_jitter = delay_with(0ms);
    EXPECT_GT(delay_with(40ms), delay_without_jitter + 15);
    EXPECT_LE(delay_with(100ms), 150.01F);
    EXPECT_NEAR(delay_with(0ms), delay_without_jitter, 5);
}

struct HordeReplication : testing::Test {
    void measure(int population, float loss, Duration warm_up) {
        Lan lan({.mode = Mode::horde, .seed = 7, .practice = true, .population = population});
        lan.step = tick_duration / 2;
        Guest& guest = lan.play({100ms, 5ms, loss});
        guest.steer = circling(350);
        for (Duration time{}; time < warm_up; time += 1s) {
            busiest_second = std::max(busiest_second, rates(lan, guest, 1s).bytes_down);
        }
        lan.on_tick = [&](Duration) { accuracy.record(lan.world()); };
        guest.watch = [&](const View& view) { accuracy.compare(view); };
        bytes_per_second = rates(lan, guest, 3s).bytes_down;
    }

    Accuracy accuracy;
    std::uint64_t bytes_per_second = 0;
    std::uint64_t busiest_second = 0;
};

TEST_F(HordeReplication, AThousandInViewCostUnderEightBitsEachAndAreDrawnAccurately) {
    measure(2000, 0, 8s);
    EXPECT_NEAR(accuracy.mean_in_view(), 1000, 250);
    EXPECT_GE(accuracy.mean_speed(), 50);
    EXPECT_LE(8.0 * static_cast<double>(bytes_per_second) / 20 / accuracy.mean_in_view(), 8);
    EXPECT_EQ(accuracy.missing(), 0);
    EXPECT_LE(accuracy.p99(), 3);
}

TEST_F(HordeReplication, LossCostsLittleAccuracy) {
    measure(2000, 0.05F, 4s);
    EXPECT_LT(accuracy.missing(), 0.001);
    EXPECT_LE(accuracy.p99(), 8);
}

TEST_F(HordeReplication, TenThousandStayWithinTheBudgetFromTheFirstSecond) {
    measure(10'000, 0, 3s);
    EXPECT_LE(std::max(busiest_second, bytes_per_second), 48'000U);
    EXPECT_LT(accuracy.missing(), 0.001);
    EXPECT_LE(accuracy.near_p99(), 3);
    EXPECT_LE(accuracy.far_p99(), 12);
}

} // namespace
} // namespace buckshot::test
