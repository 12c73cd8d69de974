// Hunters, guns and builds over the network: what is predicted, what is sent, and that nothing grows without
// limit.

#include "common/game/player/shot_pattern.hpp"
#include "common/protocol/secure_channel.hpp"
#include "server/net/replication/replicator.hpp"
#include "server/sim/builds/choices.hpp"
#include "server/sim/step.hpp"
#include "tests/support/lan.hpp"
#include "tests/support/random_build.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace buckshot::test {
namespace {

/// Expects the limits that the netcode is held to, and records the figures.
void expect_predicted(const Lan& lan) {
    double seen = 0;
    double confirmed = 0;
    double corrections = 0;
    for (const Guest& guest : lan.guests) {
        seen += guest.reported("hits_seen");
        confirmed += guest.reported("hits_confirmed");
        corrections = std::max(corrections, guest.reported("corrections") / guest.reported("snapshots"));
    }
    testing::Test::RecordProperty("confirmed", std::to_string(confirmed / seen));
    testing::Test::RecordProperty("corrections", std::to_string(corrections));
    EXPECT_GT(seen, 30);
    EXPECT_GE(confirmed / seen, 0.95);
    EXPECT_LE(corrections, 0.03);
}

/// Each hunter takes the gun of the same number, so that six runs cover every gun and skill.
struct Loadouts : testing::TestWithParam<std::tuple<Mode, int>> {};

TEST_P(Loadouts, ArePredictedOnABadConnection) {
    const auto [mode, number] = GetParam();
    const Loadout loadout{static_cast<Hunter>(number), static_cast<Gun>(number)};
    Lan lan({.mode = mode, .seed = 5, .practice = true, .first_wave = mode == Mode::campaign ? 6 : 2});
    lan.step = tick_duration / 2;
    int skills_seen = 0;
    for (int i = 0; i < 2; ++i) {
        lan.join({.autoplay = true, .kit = {LoadoutChoice::of(loadout)}}, bad_wifi).watch =
            [&](const View& view) {
                skills_seen += static_cast<int>(std::ranges::count_if(view.events, [&](const Event& event) {
                    return event.kind == EventKind::skill && view.is_local(event.player);
                }));
            };
    }
    lan.on_tick = [&](Duration) {
        for (sim::Player& player : lan.edit_world().players) {
            player.hp = 50; // So that the friar has a use for his skill.
        }
    };
    lan.run(45s);
    EXPECT_EQ(lan.guests.front().self().build.loadout, loadout);
    EXPECT_GE(skills_seen, 2);
    expect_predicted(lan);
}

INSTANTIATE_TEST_SUITE_P(Every, Loadouts,
                         testing::Combine(testing::Values(Mode::campaign, Mode::horde), testing::Range(0, 6)),
                         [](const auto& info) {
                             return fmt::format("{}_{}", def(std::get<0>(info.param)).id,
                                                gun_defs.at(std::get<1>(info.param)).id);
                         });

TEST(Builds, ATeammatesRallyIsPredictedToo) {
    Lan lan({.mode = Mode::horde, .seed = 1, .practice = true, .population = 1});
    Guest& prince = lan.play({150ms});
    Guest& mate = lan.play({150ms});
    lan.run(2s);
    const double before = mate.reported("corrections");
    mate.intent.move = {0, 1};
    prince.intent.skill = true;
    EXPECT_TRUE(lan.run_until(1s, [&] { return mate.self().hasted; }));
    lan.run(2s);
    EXPECT_EQ(mate.reported("corrections"), before);
}

TEST(Builds, ReachEveryClientAgainAfterAChange) {
    Lan lan({.mode = Mode::horde, .seed = 1, .practice = true});
    Guest& witch = lan.join({.auto_ready = true, .kit = {{Hunter::witch, Gun::drum}}}, bad_wifi);
    const Guest& late = lan.play(bad_wifi);
    lan.run(1s);
    sim::owe_everyone_an_upgrade(lan.edit_world());
    lan.run(1s);
    const Upgrade wanted = std::get<Upgrade>(witch.session.view().primary()->choice.value().options.at(1));
    witch.session.pick(1);
    witch.session.pick(1);
    lan.run(2s);
    Build expected{{Hunter::witch, Gun::drum}};
    expected.upgrades[wanted] = 1;
    EXPECT_EQ(late.session.view().find(witch.session.self())->build, expected);
    EXPECT_EQ(witch.self().build, expected);
}

/// Bots play `builds`, one of them as a real client, while everything that could grow is watched.
void expect_within_limits(const MatchSettings& match, const std::vector<Build>& builds, Duration time) {
    MatchSettings with_bots = match;
    with_bots.bots = static_cast<int>(builds.size()) - 1;
    Lan lan(with_bots, {.max_players = tuning::max_players});
    lan.step = tick_duration;
    const Guest& guest = lan.join({.autoplay = true}, bad_wifi);
    ASSERT_TRUE(lan.run_until(10s, [&] { return guest.session.in_run(); }));
    for (std::size_t i = 0; i < builds.size(); ++i) {
        lan.edit_world().build_of(lan.world().players.at(i)) = builds[i];
    }
    server::Replicator replicator;
    std::size_t most_pellets = 0;
    std::size_t largest_packet = 0;
    bool finite = true;
    lan.on_tick = [&](Duration) {
        const sim::World& world = lan.world();
        most_pellets = std::max(most_pellets, world.state.pellets.size());
        finite = finite && world.state.entities.size() <= tuning::max_entities &&
                 std::ranges::all_of(world.state.pellets, [](const Pellet& pellet) {
                     return std::isfinite(pellet.position.x + pellet.position.y) && pellet.damage() > 0;
                 });
        const server::Viewer viewer{.own = {{&world.players.front()}}};
        replicator.queue_events(world, viewer, lan.server.match().events());
        if (world.tick % 30 == 0) {
            for (const Snapshot& snapshot : replicator.snapshot(world, viewer, 1, {3000, 3000})) {
                const Bytes bytes = encode(ServerMessage(snapshot));
                largest_packet = std::max(largest_packet, bytes.size());
                EXPECT_EQ(decode<ServerMessage>(bytes).has_value(), true);
            }
        }
    };
    lan.run(time);
    EXPECT_TRUE(finite);
    EXPECT_GT(lan.server.match().totals().kills, 0U);
    EXPECT_LE(largest_packet, SecureChannel::max_message_size);
    EXPECT_LE(most_pellets, max_pellets_in_flight + max_pellets_per_shot);
    EXPECT_EQ(guest.session.state(), ConnectionState::joined);

    // With nobody left to fire, every pellet comes to an end.
    sim::World world = lan.world();
    Events events;
    for (int tick = 0; tick < to_ticks(12s) && !world.state.pellets.empty(); ++tick) {
        std::ranges::for_each(world.players, [](sim::Player& player) { player.away = true; });
        std::erase_if(world.state.pellets, [](const Pellet& pellet) { return pellet.shot == 0; });
        events.clear();
        sim::step(world, {}, {}, events);
    }
    EXPECT_EQ(world.state.pellets.size(), 0U);
}

TEST(BuildLimits, RandomLateBuildsStayWithinThem) {
    for (Seed seed = 0; seed < 12 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        const MatchSettings match{.mode = seed % 2 == 0 ? Mode::campaign : Mode::horde,
                                  .seed = seed,
                                  .practice = true,
                                  .first_wave = seed % 2 == 0 ? 9 + static_cast<int>(seed) : 4};
        expect_within_limits(
            match, {random_late_build(random), random_late_build(random), random_late_build(random)}, 10s);
    }
}

TEST(BuildLimits, SixteenPlayersWithEverythingStayWithinThem) {
    std::vector<Build> builds;
    builds.reserve(tuning::max_players);
    for (std::size_t i = 0; i < tuning::max_players; ++i) {
        builds.push_back(full_build({static_cast<Hunter>(i % 6), static_cast<Gun>((i + i / 6) % 6)}));
    }
    expect_within_limits({.mode = Mode::horde, .seed = 1, .practice = true, .population = 1000}, builds, 2s);
}

TEST(BuildLimits, TheLargestBuildsMessageFitsInAPacket) {
    const Builds builds{1, {tuning::max_players, {PlayerId{UINT32_MAX}, full_build({})}}};
    EXPECT_LE(encode(ServerMessage(builds)).size(), SecureChannel::max_message_size);
}

} // namespace
} // namespace buckshot::test
