// The three objectives that are done by standing near something: rescue, escort and beacon.

#include "server/sim/systems/player_damage.hpp"
#include "server/sim/terrain/tile_damage.hpp"
#include "tests/server/sim/objectives/objective_run.hpp"

namespace buckshot::sim {
namespace {

using enum EntityType;

struct StandingBy : testing::TestWithParam<Objective> {};

INSTANTIATE_TEST_SUITE_P(Three, StandingBy,
                         testing::Values(Objective::rescue, Objective::escort, Objective::beacon),
                         [](const auto& each) { return std::string(def(each.param).id); });

TEST_P(StandingBy, FriendsMakeItFaster) {
    const auto time_for = [](std::size_t players) {
        ObjectiveRun run({GetParam(), players});
        run.flatten();
        return run.work_until(std::max(run.shown().goal / 10, 1));
    };
    EXPECT_LT(time_for(2), time_for(1));
    EXPECT_LT(time_for(4), time_for(2));
}

TEST_P(StandingBy, APlayerWhoIsCocoonedOrAwayDoesNoWork) {
    ObjectiveRun run({GetParam(), 3});
    run.player(1).cocoon_left = tuning::cocoon_time;
    run.player(2).away = true;
    run.position(1) = run.position(2) = run.marker();
    run.advance(10s);
    EXPECT_EQ(run.shown().progress, 0);
}

TEST(Beacon, ProgressIsMadeOnlyInsideTheCircleAndIsKept) {
    ObjectiveRun run({Objective::beacon});
    run.position() = run.marker() + Vec2{beacon_radius - 1, 0};
    run.advance(3s);
    const int progress = run.shown().progress;
    EXPECT_GT(progress, 0);
    run.position().x += 2;
    run.advance(3s);
    EXPECT_EQ(run.shown().progress, progress);
}

TEST(Rescue, AVillagerIsDraggedAwayAndLostWhenTheirMarkersTimeIsUp) {
    ObjectiveRun run({Objective::rescue});
    const Vec2 site = run.marker();
    run.advance(1s * (run.shown().markers.at(0).seconds_left - 1));
    EXPECT_EQ(run.shown().markers.at(0).seconds_left, 1);
    EXPECT_GT(distance(run.marker(), run.position()), distance(site, run.position()) + 50);
    run.advance(1s);
    EXPECT_EQ(run.count(EventKind::objective_loss), 1);
    EXPECT_EQ(run.living(villager), 3);
    run.work_until();
    EXPECT_EQ(run.shown().status, ObjectiveStatus::done);
}

TEST(Rescue, AVillagersTimeStandsStillWhileTheyAreBeingCutFree) {
    ObjectiveRun run({Objective::rescue});
    while (run.shown().markers.at(0).seconds_left > 1) {
        run.advance();
    }
    run.work_until(1);
    EXPECT_EQ(run.count(EventKind::objective_step), 1);
    EXPECT_EQ(run.count(EventKind::objective_loss), 0);
}

TEST(Rescue, LosingTwoFailsItAndLeavesNoCocoonThatCannotBeCut) {
    ObjectiveRun run({Objective::rescue});
    while (run.is_active()) {
        run.advance();
    }
    EXPECT_EQ(run.phase(), CampaignPhase::wave);
    EXPECT_EQ(run.shown().status, ObjectiveStatus::failed);
    EXPECT_EQ(run.living(villager), 0);
    EXPECT_LE(run.state().ticks_left, to_ticks(3s));
}

TEST(Rescue, SuccessFreesTheLastVillagerToo) {
    ObjectiveRun run({Objective::rescue});
    run.work_until();
    ASSERT_EQ(run.count(EventKind::objective_loss), 0);
    EXPECT_EQ(run.living(villager), 2);
    for (const EntityRef each : run.all(villager)) {
        EXPECT_EQ(each.status().pose, Pose::fading);
    }
}

TEST(Escort, TheCartRollsOnlyWhileSomeoneIsBesideIt) {
    ObjectiveRun run({Objective::escort});
    const Vec2 start = run.first(cart).position();
    run.advance(1s);
    EXPECT_EQ(run.first(cart).position(), start);
    run.work_until(3);
    run.position() = run.marker() + Vec2{0, escort_radius + 10};
    run.advance();
    const Vec2 left_at = run.first(cart).position();
    EXPECT_GT(distance(left_at, start), 20);
    run.advance(1s);
    EXPECT_EQ(run.first(cart).position(), left_at);
}

TEST(Escort, TheCartStopsWhenTheWholeTeamIsDown) {
    ObjectiveRun run({.objective = Objective::escort, .practice = false});
    run.work_until(3);
    damage_player(run.world, run.player(), 10'000, {1, 0}, FoeAttack{}, run.events);
    run.advance();
    const Vec2 left_at = run.first(cart).position();
    run.advance(1s);
    EXPECT_EQ(run.first(cart).position(), left_at);
}

TEST(Escort, TheCartMeetsABarricadeAndWaitsUntilTheMarkedCratesAreBroken) {
    Seed seed = 1;
    for (int nth = 0; nth < 6; ++nth) {
        ObjectiveRun run({.objective = Objective::escort, .first_seed = seed});
        seed = run.world.seed + 1;
        while (run.is_active() && !run.shown().blocked) {
            run.work();
        }
        ASSERT_TRUE(run.shown().blocked) << run.world.seed;
        const Vec2 stopped_at = run.first(cart).position();
        run.advance(1s);
        EXPECT_EQ(run.first(cart).position(), stopped_at);
        while (run.shown().blocked) {
            const TilePos obstacle = TilePos::at(run.marker(2));
            ASSERT_EQ(run.world.terrain.tile(obstacle), Tile::crate);
            damage_tile(run.world, obstacle, def(Tile::crate).hp);
            run.advance();
        }
        run.advance(500ms);
        EXPECT_GT(distance(run.first(cart).position(), stopped_at), 10);
    }
}

TEST(Escort, TheCartGoesRoundAChessPieceAndArrivesThoughAnotherHasTakenItsDestination) {
    ObjectiveRun run({Objective::escort});
    set_tile(run.world, TilePos::at(run.marker(1)), Tile::rook);
    set_tile(run.world, TilePos::at(run.marker() + run.first(cart).status().forward() * tile_size),
             Tile::rook);
    run.work_until();
    EXPECT_EQ(run.shown().status, ObjectiveStatus::done);
}

TEST(Escort, TheCartFindsItsWayThroughEveryActsLevel) {
    for (int act = 0; act < act_count; ++act) {
        ObjectiveRun run({.objective = Objective::escort, .wave = act * waves_per_act + 2, .terrain = true});
        run.work_until();
        EXPECT_EQ(run.shown().status, ObjectiveStatus::done) << act;
    }
}

} // namespace
} // namespace buckshot::sim
