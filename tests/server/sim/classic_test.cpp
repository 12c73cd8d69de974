#include "common/game/player/shot_pattern.hpp"
#include "common/game/terrain/plants.hpp"
#include "server/sim/modes/campaign/waves.hpp"
#include "tests/server/sim/arena.hpp"

#include <utility>

namespace buckshot::sim {
namespace {

using enum EntityType;

/// The next `count` spawn events. Each tick removes all entities and forces one spawn.
Events spawns_of(Arena& arena, std::size_t count) {
    Events spawns;
    while (spawns.size() < count) {
        arena.entities() = {};
        arena.events.clear();
        arena.world.state.spawn_progress = to_ticks(400ms);
        arena.tick();
        spawns.push_back(arena.events.at(0));
    }
    return spawns;
}

TEST(Start, ThePlayerStandsAtTheCentreWithAFullGun) {
    Arena arena({.mode_spawns = true});
    EXPECT_EQ(arena.position(), (Vec2{1100, 1100}));
    EXPECT_EQ(arena.player().hp, 100);
    EXPECT_EQ(arena.world.score, 0U);
    EXPECT_EQ(arena.world.wave, 1);
    EXPECT_EQ(arena.weapon().shells, 2);
    EXPECT_EQ(arena.world.base_stats.capacity, 2);
}

TEST(Start, SevenSpidersAreNearTheEdges) {
    for (Seed seed = 0; seed < 20; ++seed) {
        Arena arena({.seed = seed, .mode_spawns = true});
        EXPECT_EQ(arena.entities().type, std::vector(7, spider));
        for (const auto [x, y] : arena.entities().position) {
            EXPECT_NEAR(std::min({x, y, 2200 - x, 2200 - y}), 75, 75);
        }
    }
}

TEST(Start, ALaterWaveLastsAsLongAsAnyOther) {
    Arena arena({.match = {.first_wave = 10}});
    arena.world.score += 119;
    arena.tick();
    EXPECT_EQ(arena.world.wave, 10);
    arena.world.score += 1;
    arena.tick();
    EXPECT_EQ(arena.world.wave, 11);
    EXPECT_EQ(arena.world.score, 1200U);
}

TEST(Start, OnlyAnOrdinaryRunIsRanked) {
    EXPECT_TRUE(MatchSettings{}.ranked());
    EXPECT_FALSE(MatchSettings{.practice = true}.ranked());
    EXPECT_FALSE(MatchSettings{.first_wave = 2}.ranked());
    EXPECT_FALSE(MatchSettings{.population = 200}.ranked());
}

TEST(Walking, Covers210UnitsASecondInAnyDirection) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        for (const float magnitude : {1.0F, 50.0F}) {
            Arena arena;
            const Vec2 dir = direction(static_cast<float>(degrees) * pi / 180);
            arena.intents[0].move = dir * magnitude;
            arena.wait(1s);
            EXPECT_NEAR(distance(arena.position(), centre), 210, 0.1) << degrees;
            EXPECT_LT(distance(arena.position(), centre + dir * 210), 8) << degrees;
        }
    }
}

TEST(Walking, NoInputCommandExceedsFullSpeed) {
    PredictedPlayer predicted;
    simulate_player(predicted, {.move_x = 127, .move_y = -128}, {});
    EXPECT_NEAR(distance(predicted.position, centre), 210.0 / 60, 0.001);
}

TEST(Walking, StopsAtTheEdgesOfA2200SquareWorld) {
    Arena arena;
    arena.intents[0].move = {1, -1};
    arena.wait(8s);
    EXPECT_EQ(arena.position(), (Vec2{2200 - 14, 14}));
    arena.intents[0].move = {-1, 1};
    arena.wait(15s);
    EXPECT_EQ(arena.position(), (Vec2{14, 2200 - 14}));
}

TEST(Shotgun, HoldingFireRepeatsAfterAThirdOfASecond) {
    Arena arena;
    arena.fire_times(1);
    EXPECT_EQ(arena.weapon().shells, 1);
    EXPECT_NEAR(arena.fire_times(1), 0.33, one_tick / 2);
}

TEST(Shotgun, ReloadsByItselfAfterTheLastShell) {
    Arena arena;
    arena.fire_times(2);
    EXPECT_EQ(arena.weapon().shells, 0);
    EXPECT_DOUBLE_EQ(arena.wait_until([&] { return arena.weapon().shells > 0; }), 1.05);
    EXPECT_EQ(arena.weapon().shells, 2);
    EXPECT_EQ(arena.count(EventKind::reload), 1);
    EXPECT_EQ(arena.count(EventKind::reloaded), 1);
}

TEST(Shotgun, ReloadsEarlyOnRequestAndCannotFireMeanwhile) {
    Arena arena;
    arena.fire_times(1);
    arena.intents[0].reload = true;
    arena.tick();
    arena.intents[0].reload = false;
    EXPECT_DOUBLE_EQ(arena.fire_times(1), 1.05);
    EXPECT_EQ(arena.weapon().shells, 1);
}

TEST(Shotgun, AFullGunIsNotReloaded) {
    Arena arena;
    arena.intents[0].reload = true;
    arena.wait(100ms);
    EXPECT_FALSE(arena.weapon().reloading());
}

TEST(Shotgun, NoButtonPatternFiresFasterThanHoldingFire) {
    Arena holding;
    holding.intents[0].fire = true;
    Arena mashing;
    Random random{1};
    while (holding.world.tick < to_ticks(20s)) {
        mashing.intents[0] = {.fire = random.chance(0.9F), .reload = random.chance(0.02F)};
        holding.tick();
        mashing.tick();
        ASSERT_LE(mashing.weapon().shots, holding.weapon().shots);
    }
}

TEST(Pellets, NineFillAConeOf340Milliradians) {
    float widest = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        Arena arena({.seed = seed});
        const Angle aim = arena.intents[0].aim = Angle::from_steps(static_cast<long>(seed) * 41);
        arena.fire_times(1);
        ASSERT_EQ(arena.world.state.pellets.size(), 9U);
        for (const Pellet& pellet : arena.world.state.pellets) {
            widest = std::max(widest, std::acos(std::min(dot(pellet.direction, aim.unit()), 1.0F)));
        }
    }
    EXPECT_NEAR(widest, 0.338, 0.0021);
}

TEST(Pellets, FlyAt900UnitsASecond) {
    Arena arena;
    arena.fire_times(1);
    const Vec2 before = arena.world.state.pellets.at(0).position;
    arena.wait(100ms);
    EXPECT_NEAR(distance(arena.world.state.pellets.at(0).position, before), 90, 0.1);
}

TEST(Pellets, LiveFrom180To340Milliseconds) {
    double shortest = 1;
    double longest = 0;
    for (Seed seed = 0; seed < 50; ++seed) {
        Arena arena({.seed = seed});
        const auto& pellets = arena.world.state.pellets;
        const double fired = arena.fire_times(1);
        const double first_gone = fired + arena.wait_until([&] { return pellets.size() < 9; });
        shortest = std::min(shortest, first_gone);
        longest = std::max(longest, first_gone + arena.wait_until([&] { return pellets.empty(); }));
    }
    EXPECT_NEAR(shortest, 0.18, one_tick);
    EXPECT_NEAR(longest, 0.34, one_tick);
}

TEST(Pellets, ThePatternComesFromTheSeedThePlayerAndTheShotCount) {
    const auto first_direction = [](Seed seed, std::uint32_t player, std::uint32_t shot, Tick tick) {
        std::vector<Pellet> pellets;
        spawn_pellets({.tick = tick, .player = PlayerId{player}, .number = shot}, {}, seed, 0, pellets);
        return pellets.front().direction;
    };
    EXPECT_EQ(first_direction(1, 1, 1, 0), first_direction(1, 1, 1, 500));
    EXPECT_NE(first_direction(1, 1, 1, 0), first_direction(2, 1, 1, 0));
    EXPECT_NE(first_direction(1, 1, 1, 0), first_direction(1, 2, 1, 0));
    EXPECT_NE(first_direction(1, 1, 1, 0), first_direction(1, 1, 2, 0));
}

TEST(Pellets, NothingOnThePathIsSkippedFromPointBlankOn) {
    for (int dist = 0; dist < 180; dist += 3) {
        Arena arena;
        arena.add_target(spiderling, {static_cast<float>(dist), 7});
        arena.fire_one_pellet();
        EXPECT_EQ(arena.count(EventKind::kill), 1) << dist;
    }
}

TEST(Pellets, OneTakesOneHpFromTheFirstSpiderOnItsPathAndVanishes) {
    for (const float dir : {1.0F, -1.0F}) {
        Arena arena;
        arena.intents[0].aim = Angle::toward({dir, 0});
        arena.add_target(large, {dir * 104, 0});
        arena.add_target(large, {dir * 100, 0});
        arena.add_target(large, {dir * -40, 0});
        arena.fire_one_pellet();
        EXPECT_EQ(arena.entities().hp, (std::vector<std::uint16_t>{3, 2, 3}));
    }
}

TEST(Pellets, TheRestOfAShotPassesThroughKilledSpiders) {
    Arena arena;
    arena.add_target(spider, {20, 0});
    arena.add_target(large, {40, 0});
    arena.fire_times(1);
    EXPECT_EQ(arena.count(EventKind::hit), 1 + 3);
    EXPECT_EQ(arena.world.state.pellets.size(), 9U - 4);
    EXPECT_EQ(arena.world.score, 15U + 35);
}

struct SpiderStats {
    EntityType type;
    float radius;
    int hp;
    float speed;
    float damage_per_second;
    std::uint32_t points;
};

constexpr std::array<SpiderStats, 2> spider_stats{{{spider, 16, 1, 88, 9, 15}, {large, 24, 3, 58, 16, 35}}};

TEST(Spiders, AreHitWithinTheirRadius) {
    for (const SpiderStats& row : spider_stats) {
        Arena arena;
        arena.add_target(row.type, {100, row.radius + 0.1F});
        arena.fire_one_pellet();
        EXPECT_EQ(arena.count(EventKind::hit), 0);
        arena.add_target(row.type, {100, row.radius - 0.1F});
        arena.fire_one_pellet();
        EXPECT_EQ(arena.count(EventKind::hit), 1);
    }
}

TEST(Spiders, GivePointsOnlyWhenKilled) {
    for (const SpiderStats& row : spider_stats) {
        Arena arena;
        arena.add_target(row.type, {100, 0});
        for (int hits = 0; hits < row.hp; ++hits) {
            EXPECT_EQ(arena.world.score, 0U);
            arena.fire_one_pellet();
        }
        EXPECT_EQ(arena.world.score, row.points);
        EXPECT_EQ(arena.entities().size(), 0U);
    }
}

TEST(Spiders, GainFiveUnitsASecondWithEachWave) {
    for (const SpiderStats& row : spider_stats) {
        for (const int wave : {1, 10, 25}) {
            Arena arena({.match = {.first_wave = wave}});
            const float speed = row.speed + 5 * static_cast<float>(wave);
            EXPECT_NEAR(arena.top_speed(row.type), speed, speed * 0.02);
            const Vec2 before = arena.entities().position[0];
            arena.wait(1s);
            EXPECT_NEAR(distance(arena.entities().position[0], before), speed, speed * 0.03);
        }
    }
}

TEST(Spiders, BiteForAsLongAsTheyTouch) {
    for (const SpiderStats& row : spider_stats) {
        Arena arena;
        arena.add(row.type, {row.radius + 14 + 5, 0});
        for (int tick = 0; tick < 30; ++tick) {
            const bool hurt = arena.damage_in(tick_duration) > 0;
            EXPECT_EQ(hurt, distance(arena.entities().position[0], arena.position()) <= row.radius + 14);
        }
        EXPECT_NEAR(arena.damage_in(2s), 2 * row.damage_per_second, 0.01);
    }
}

TEST(Spiders, BitesAddUpWithoutLimit) {
    Arena arena;
    for (const Vec2 offset : {Vec2{25, 0}, Vec2{-25, 0}, Vec2{0, 25}, Vec2{0, -25}}) {
        arena.add(large, offset);
    }
    EXPECT_NEAR(arena.damage_in(tick_duration), 4 * 16.0 / 60, 0.001);
}

TEST(Spiders, HomeInWithASlightWiggle) {
    Arena arena;
    arena.add(spider, {500, 0});
    float widest = 0;
    arena.wait_until([&] {
        widest = std::max(widest, std::abs(arena.entities().position[0].y - centre.y));
        return arena.player().hp < 100;
    });
    EXPECT_GT(widest, 2);
    EXPECT_LT(widest, 20);
}

TEST(Spawning, OneComesEvery400Milliseconds) {
    Arena arena({.match = {.first_wave = 10}, .mode_spawns = true});
    for (int spawned = 0; spawned < 5; ++spawned) {
        EXPECT_DOUBLE_EQ(arena.wait_until([&] { return arena.count(EventKind::spawn) > spawned; }), 0.4);
    }
}

TEST(Spawning, IsCappedAtSixPlusThreePerWave) {
    for (const auto& [wave, cap] : {std::pair{1, 9U}, {2, 12U}, {10, 36U}}) {
        Arena arena({.match = {.practice = true, .first_wave = wave}, .mode_spawns = true});
        arena.wait(15s);
        EXPECT_EQ(arena.entities().size(), cap);
    }
}

TEST(Spawning, Is500To700AwayAndInsideTheWorld) {
    for (const Vec2 position : {centre, Vec2{300, 1100}}) {
        Arena arena({.mode_spawns = true});
        arena.position() = position;
        for (const Event& spawn : spawns_of(arena, 200)) {
            EXPECT_NEAR(distance(spawn.position, position), 600, 100.01);
            EXPECT_TRUE((Aabb{{0, 0}, {2200, 2200}}.contains(spawn.position)));
        }
    }
}

TEST(Spawning, Keeps400FromEveryPlayer) {
    Arena arena({.players = 2, .mode_spawns = true});
    arena.position(1) = arena.position(0) + Vec2{500, 0};
    for (const Event& spawn : spawns_of(arena, 200)) {
        EXPECT_GE(distance(spawn.position, arena.position(0)), 400);
        EXPECT_GE(distance(spawn.position, arena.position(1)), 400);
    }
}

TEST(Spawning, FallsBackToTheFarthestOfSixteenRejectedPositions) {
    const Arena arena;
    int tries = 0;
    const Vec2 position =
        find_spawn_position(arena.world, [&] { return centre + Vec2{++tries == 5 ? 399.0F : 50, 0}; });
    EXPECT_EQ(tries, 16);
    EXPECT_EQ(position, (Vec2{1499, 1100}));
    EXPECT_EQ(find_spawn_position(arena.world, [] { return Vec2{-50, 3000}; }), (Vec2{0, 2200}));
}

TEST(Spawning, ASpiderBurrowsUpFor400MillisecondsBeforeItMovesOrBites) {
    Arena arena;
    const Vec2 hole = centre + Vec2{28, 0};
    spawn(arena.world, spider, hole, Entrance::burrow, arena.events);
    EXPECT_DOUBLE_EQ(arena.wait_until([&] { return arena.player().hp < 100; }), 0.4);
    EXPECT_EQ(arena.entities().position[0], hole);
    arena.wait(50ms);
    EXPECT_NE(arena.entities().position[0], hole);
}

TEST(Spawning, TheFractionOfLargeSpidersGrowsFourPercentPerWaveUpTo28) {
    for (const auto& [wave, fraction] : {std::pair{1, 0.04}, {4, 0.16}, {7, 0.28}, {30, 0.28}}) {
        Arena arena({.match = {.first_wave = wave}, .mode_spawns = true});
        const auto large_count = std::ranges::count(spawns_of(arena, 4000), large, &Event::entity_type);
        EXPECT_NEAR(static_cast<double>(large_count) / 4000, fraction, 0.018) << wave;
    }
}

TEST(Waves, AdvanceEvery120Points) {
    Arena arena;
    for (const auto& [score, wave] : {std::pair{119U, 1}, {120U, 2}, {239U, 2}, {240U, 3}, {600U, 6}}) {
        arena.world.score = score;
        arena.tick();
        EXPECT_EQ(arena.world.wave, wave);
    }
    EXPECT_EQ(arena.count(EventKind::wave), 5);
}

TEST(GameOver, ComesAtZeroHpAndNothingCountsAfterIt) {
    Arena arena;
    arena.add(spider, {20, 0});
    EXPECT_NEAR(arena.wait_until([&] { return arena.world.outcome == Outcome::lost; }), 100.0 / 9, one_tick);
    arena.intents[0] = {.move = {1, 0}, .fire = true};
    arena.wait(31s);
    EXPECT_EQ(arena.player().hp, 0);
    EXPECT_EQ(arena.position(), centre);
    EXPECT_EQ(arena.count(EventKind::shot), 0);
    EXPECT_EQ(arena.count(EventKind::game_over), 1);
}

TEST(Practice, DoesNoDamage) {
    Arena arena({.match = {.practice = true}});
    arena.add(large, {20, 0});
    EXPECT_EQ(arena.damage_in(2s), 0);
}

TEST(Forest, HasAtLeast150TreesLaidOutFromTheSeed) {
    const Forest forest = generate_forest(7);
    EXPECT_GE(forest.trees.size(), 150U);
    EXPECT_TRUE(forest == generate_forest(7));
    EXPECT_FALSE(forest.trees == generate_forest(8).trees);
    for (const auto& plants : {forest.trees, forest.grass}) {
        EXPECT_TRUE(std::ranges::all_of(
            plants, [](const Plant& plant) { return tuning::world.contains(plant.position); }));
        EXPECT_TRUE(std::ranges::is_sorted(plants, {}, [](const Plant& plant) { return plant.position.y; }));
    }
}

} // namespace
} // namespace buckshot::sim
