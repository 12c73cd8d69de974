// What a client with no hunter is sent and shows.

#include "tests/client/net/death_ledger.hpp"

#include <gtest/gtest.h>

namespace buckshot::test {
namespace {

constexpr MatchSettings boss_fight{
    .mode = Mode::campaign, .seed = 3, .bots = 2, .practice = true, .first_wave = 20};

TEST(Spectator, FollowsEachPlayerInTurnThroughABossFightAndSeesTheRightDeaths) {
    Lan lan(boss_fight);
    lan.step = tick_duration;
    lan.play_together(2, bad_wifi, {.name = "Bot", .autoplay = true});
    Guest& spectator = lan.join({.name = "Eye", .spectate = true}, bad_wifi);
    ASSERT_TRUE(lan.run_until(5s, [&] { return spectator.session.in_run(); }));
    DeathLedger ledger(spectator);
    const View& view = spectator.session.view();
    int frames_with_the_boss = 0;
    int shots_seen = 0;
    spectator.steer = [&](Guest&) {
        frames_with_the_boss +=
            std::ranges::count(view.entities, EntityType::queen, &EntityView::type) > 0 ? 1 : 0;
        shots_seen += static_cast<int>(std::ranges::count(view.events, EventKind::shot, &Event::kind));
    };
    lan.on_tick = [&](Duration) { ledger.record(lan.world(), lan.server.match().events()); };

    std::size_t turns = 0;
    for (; lan.world().outcome == Outcome::running && turns < 100; ++turns) {
        const PlayerId next = lan.world().players.at(turns % 4).id;
        spectator.session.watch(next);
        ASSERT_TRUE(lan.run_until(2s, [&] { return view.watched == next; }));
        lan.run_until(3s, [&] { return lan.world().outcome != Outcome::running; });
        EXPECT_EQ(view.followed()->id, next);
        EXPECT_LT(
            distance(view.followed()->position, lan.world().predicted(*lan.world().find(next)).position),
            150);
        EXPECT_TRUE(view.local_players.empty());
    }
    lan.on_tick = [](Duration) {};
    lan.run(1s);

    EXPECT_GE(turns, 8U);
    EXPECT_EQ(view.outcome, Outcome::won);
    EXPECT_GT(frames_with_the_boss, 600);
    EXPECT_GT(shots_seen, 100);
    const DeathLedger::Totals deaths = ledger.totals();
    EXPECT_GT(deaths.on_screen, 30);
    EXPECT_EQ(deaths.invented, 0);
    EXPECT_EQ(deaths.missed, 0);
}

TEST(Spectator, HasTheSurroundingsOfWhoeverIsShownInEveryFrameOfASwitch) {
    Lan lan({.mode = Mode::horde, .seed = 7, .practice = true, .population = 400});
    const Guest& sofa = lan.play_together(2);
    sim::World& world = lan.edit_world();
    world.predicted(world.players[0]).position = {100, 100};
    world.predicted(world.players[1]).position = {2100, 2100};
    Guest& spectator = lan.join({.name = "Eye", .spectate = true}, bad_wifi);
    lan.run(8s);
    int frames = 0;
    spectator.watch = [&](const View& view) {
        ++frames;
        EXPECT_TRUE(std::ranges::any_of(view.entities, [&](const EntityView& entity) {
            return distance(entity.position, view.followed()->position) < 200;
        })) << frames;
        EXPECT_EQ(std::ranges::count(view.events, EventKind::kill, &Event::kind), 0);
    };
    for (LocalIndex turn = 1; turn < 9; ++turn) {
        spectator.session.watch(sofa.session.self(turn % 2));
        lan.run(1s);
        EXPECT_EQ(spectator.session.view().watched, sofa.session.self(turn % 2));
    }
}

TEST(Spectator, ChangesNothingInTheWorld) {
    const auto world_after_a_fight = [](bool watched) {
        Lan lan(boss_fight);
        lan.step = tick_duration;
        Guest& player = lan.play();
        player.steer = circling(200, /*firing=*/true);
        if (watched) {
            Guest& spectator = lan.join({.name = "Eye", .autoplay = true, .spectate = true});
            spectator.intent = {.move = {1, 0}, .fire = true};
            spectator.steer = [&lan](Guest& self) {
                if (lan.world().tick % 60 == 0) {
                    self.session.watch(lan.world().players.at(lan.world().tick / 60 % 3).id);
                    self.session.buy(Ware::done);
                    self.session.send_map_ping({9, 9});
                    self.session.set_paused(true);
                    self.session.control({ControlKind::pause});
                    self.session.add_player({1, "Friend"});
                }
            };
        }
        lan.run(30s);
        EXPECT_EQ(lan.guests.back().session.view().players.size(), 3U);
        return lan.world();
    };
    EXPECT_TRUE(world_after_a_fight(true) == world_after_a_fight(false));
}

TEST(Spectator, MovesOnWhenThePlayerLeavesAndComesBackToTheirChoiceAfterAnOutage) {
    Lan lan({.seed = 7, .practice = true});
    const PlayerId first = lan.play().session.self();
    const Guest& second = lan.play();
    Guest& spectator = lan.join({.name = "Eye", .spectate = true});
    lan.run(1s);
    EXPECT_EQ(spectator.session.view().watched, first);
    spectator.session.watch(second.session.self());
    for (const Duration outage : {Duration(5s), Duration(20s)}) {
        spectator.simulator->set_conditions({.cut = true});
        lan.run(outage);
        spectator.simulator->set_conditions({});
        lan.run(5s);
        EXPECT_EQ(spectator.session.view().watched, second.session.self());
        EXPECT_EQ(lan.server.roster().spectators().size(), 1U);
    }
    lan.remove(second);
    lan.run(1s);
    EXPECT_EQ(spectator.session.view().watched, first);
}

} // namespace
} // namespace buckshot::test
