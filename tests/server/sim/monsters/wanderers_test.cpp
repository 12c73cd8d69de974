#include "server/sim/systems/forces.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

using enum EntityType;

class Wanderer : public testing::TestWithParam<EntityType> {};

TEST_P(Wanderer, IgnoresThePlayers) {
    Arena still;
    Arena running;
    running.intents[0].move = {0, 1};
    for (Arena* const arena : {&still, &running}) {
        arena->add(GetParam(), {500, 0});
        arena->wait(4s);
    }
    EXPECT_EQ(still.entities().position, running.entities().position);
}

TEST_P(Wanderer, FadesAndDespawnsWithinAWaveForNoScore) {
    Arena arena({.match = {.practice = true}});
    arena.add(GetParam(), {500, 0});
    const double seconds_before_fading = arena.wait_for(GetParam(), Pose::fading);
    const double seconds_fading = arena.wait_until([&] { return arena.living(GetParam()) == 0; });
    EXPECT_GT(seconds_before_fading, 10);
    EXPECT_GT(seconds_fading, 0.5);
    EXPECT_LT(seconds_before_fading + seconds_fading, 45);
    EXPECT_EQ(arena.world.score, 0);
}

INSTANTIATE_TEST_SUITE_P(Monsters, Wanderer, testing::Values(marcher, weaver, drifter, sinkhole),
                         [](const auto& each) { return std::string(def(each.param).id); });

TEST(Marcher, AColumnStaysInLineEvenIfItsRearIsNearerAnotherPlayer) {
    Arena arena({.match = {.practice = true}, .players = 2});
    arena.position(0) = centre;
    arena.position(1) = centre + Vec2{900, 300};
    for (int i = 0; i < 8; ++i) {
        arena.add(marcher, {400 + 32 * static_cast<float>(i), 0});
    }
    arena.wait(8s);
    ASSERT_EQ(arena.living(marcher), 8);
    for (const EntityRef each : arena.all(marcher)) {
        EXPECT_NEAR(each.position().y, centre.y, 1);
        EXPECT_NEAR(each.position().x - arena.first(marcher).position().x, 32 * each.index, 1);
        EXPECT_LT(each.position().x, centre.x);
    }
}

TEST(Marcher, MarchesInFromTheVeryEdge) {
    Arena arena;
    arena.add(marcher, {-centre.x, 0});
    arena.wait(2s);
    EXPECT_GT(arena.first(marcher).position().x, 150);
}

TEST(Weaver, CirclesAPointAndLeavesWebsOnItsPath) {
    Arena arena;
    arena.add(weaver, {500, 0});
    arena.wait(12s);
    const Vec2 circle_centre = centre + Vec2{190, 0};
    ASSERT_GE(arena.living(web), 5);
    Vec2 sum;
    for (const EntityRef each : arena.all(web)) {
        EXPECT_NEAR(distance(each.position(), circle_centre), 120, 25);
        sum += each.position() - circle_centre;
    }
    EXPECT_LT(length(sum), 200) << "the webs should surround the centre of the circle";
}

TEST(Web, HalvesAPlayersSpeedUntilItDespawns) {
    Arena arena;
    const auto step_distance = [&] {
        arena.position() = centre;
        arena.intents[0].move = {1, 0};
        arena.tick();
        arena.intents[0].move = {};
        return arena.position().x - centre.x;
    };
    arena.add(web, {});
    EXPECT_NEAR(step_distance(), player_step / 2, 0.01);
    arena.wait_for(web, Pose::fading);
    EXPECT_NEAR(step_distance(), player_step / 2, 0.01);
    arena.wait_until([&] { return arena.living(web) == 0; });
    EXPECT_NEAR(step_distance(), player_step, 0.01);
}

TEST(Drifter, IsTurnedByTheWind) {
    Arena arena;
    arena.add(drifter, {800, 0});
    arena.wait(5s);
    EXPECT_GT(std::abs(arena.offset_of(drifter).y), 10);
}

TEST(Drifter, BouncesOffTheEdge) {
    Arena arena({.match = {.practice = true}});
    arena.position() = {50, 1100};
    arena.add(drifter, {30, 0});
    arena.wait(500ms);
    EXPECT_LT(arena.first(drifter).velocity().x, -60);
    arena.wait(1s);
    EXPECT_GT(arena.first(drifter).velocity().x, 60);
}

/// Spawns a sinkhole at `offset` from the first player, and waits until it opens.
void open_sinkhole(Arena& arena, Vec2 offset) {
    arena.add(sinkhole, offset);
    arena.wait_for(sinkhole, Pose::attacking);
}

TEST(Sinkhole, TelegraphsAndThenPullsAPlayerInAndHurtsThem) {
    Arena arena;
    arena.add(sinkhole, {200, 0});
    arena.wait(1s);
    EXPECT_EQ(arena.first(sinkhole).status().pose, Pose::windup);
    EXPECT_EQ(arena.position(), centre);
    EXPECT_GT(arena.damage_in(3s), 10);
}

TEST(Sinkhole, CanBeWalkedOutOf) {
    Arena arena;
    open_sinkhole(arena, {20, 0});
    arena.intents[0].move = {-1, 0};
    arena.wait(2s);
    EXPECT_GT(length(arena.offset_of(sinkhole)), 100);
}

TEST(Sinkhole, TeleportsASwallowedMonsterPastItAndClearOfThePlayers) {
    Arena arena;
    open_sinkhole(arena, {0, 500});
    arena.add_target(spider, {-100, 500});
    arena.wait_until([&] { return arena.first(spider).status().has(EntityFlag::teleport_bit); });
    EXPECT_GT(arena.offset_of(spider).x, 250);
    EXPECT_GE(length(arena.offset_of(spider)), spawn_clearance);
    EXPECT_EQ(arena.first(spider).hp(), def(spider).hp);
}

TEST(Sinkhole, TeleportsANegativeInTheOppositeDirection) {
    Arena arena;
    open_sinkhole(arena, {0, 500});
    arena.add_target(negative, {-30, 500});
    arena.tick();
    EXPECT_LT(arena.offset_of(negative).x, -250);
}

TEST(Sinkhole, CutsTheChainsOfWhatItSwallows) {
    Arena arena;
    open_sinkhole(arena, {0, 500});
    arena.add_target(spider, {-90, 500});
    arena.add_target(large, {-30, 500});
    add_chain(arena.first(spider), arena.first(large), 80);
    arena.tick();
    EXPECT_TRUE(arena.world.state.chains.empty());
    EXPECT_EQ(arena.first(spider).status().tether_id, 0);
    EXPECT_NEAR(arena.offset_of(spider).x, -90, 5);
}

TEST(Sinkhole, DestroysAGhostWithNoSwap) {
    Arena arena;
    open_sinkhole(arena, {0, 500});
    arena.status().ghost = Ghost{centre + Vec2{100, 500}};
    arena.wait(1s);
    EXPECT_FALSE(arena.status().ghost);
    EXPECT_EQ(arena.count(EventKind::ghost_lost), 1);
    EXPECT_EQ(arena.position(), centre);
}

TEST(Sinkhole, IsToughButCanBeKilledWhichEndsItsPull) {
    Arena arena({.match = {.practice = true}});
    open_sinkhole(arena, {100, 0});
    arena.intents[0].fire = true;
    arena.wait_until([&] { return arena.count(EventKind::kill) == 1; });
    EXPECT_GE(arena.weapon().shots, 8U);
    const Vec2 position = arena.position() = centre;
    arena.wait(1s);
    EXPECT_EQ(arena.position(), position);
    EXPECT_TRUE(arena.world.state.force_fields.empty());
}

} // namespace
} // namespace buckshot::sim
