#include "common/protocol/wire.hpp"
#include "server/sim/core/game_mode.hpp"
#include "server/sim/modes/mode_list.hpp"
#include "tests/common/allocations.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

using enum EntityType;

Arena horde(int wave = 1, std::size_t players = 1) {
    return Arena({.match = {.mode = Mode::horde, .practice = true, .first_wave = wave},
                  .players = players,
                  .mode_spawns = true});
}

/// A Horde run that starts empty and tops its population up to only one monster.
Arena empty_horde(int wave = 1) {
    return Arena({.match = {.mode = Mode::horde, .first_wave = wave, .population = 1}});
}

/// The median distance from a monster to its nearest neighbour.
float median_spacing(const Entities& entities) {
    std::vector<float> nearest(entities.size(), tuning::world_size);
    for (std::size_t i = 0; i < entities.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const float dist = distance(entities.position[i], entities.position[j]);
            nearest[i] = std::min(nearest[i], dist);
            nearest[j] = std::min(nearest[j], dist);
        }
    }
    std::ranges::sort(nearest);
    return nearest[nearest.size() / 2];
}

TEST(Horde, PopulationGrowsFrom200To10000OverTenMinutesForAnyTeamSize) {
    EXPECT_EQ(horde().entities().size(), 200U);
    std::size_t before = 0;
    for (int wave = 1; wave <= 21; wave += 4) {
        const std::size_t population = horde(wave).entities().size();
        EXPECT_GT(population, before);
        EXPECT_EQ(horde(wave, 16).entities().size(), population);
        before = population;
    }
    EXPECT_EQ(before, 10'000U);
    EXPECT_LT(horde(20).entities().size(), 10'000U);
    EXPECT_EQ(horde(999).entities().size(), 10'000U);
}

TEST(Horde, AWaveComesEveryThirtySecondsWhateverTheScore) {
    for (const int first : {1, 7}) {
        Arena arena = empty_horde(first);
        arena.player().away = true;
        arena.world.score = 100'000;
        EXPECT_DOUBLE_EQ(arena.wait_until([&] { return arena.world.wave == first + 1; }), 30);
        EXPECT_DOUBLE_EQ(arena.wait_until([&] { return arena.world.wave == first + 2; }), 30);
    }
}

TEST(Horde, PlayingToAWaveMatchesStartingAtIt) {
    Arena arena = horde();
    arena.wait(30s);
    Arena later = horde(2);
    EXPECT_EQ(arena.entities().size(), later.entities().size());
    EXPECT_EQ(arena.world.base_stats, later.world.base_stats);
}

TEST(Horde, SpeedsStayFixed) {
    for (const int wave : {1, 20}) {
        EXPECT_NEAR(empty_horde(wave).top_speed(spiderling), 80, 1.5);
        EXPECT_NEAR(empty_horde(wave).top_speed(spider), 88, 1.5);
        EXPECT_NEAR(empty_horde(wave).top_speed(large), 58, 1.5);
    }
}

TEST(Horde, IsMostlySpiderlingsAndBeginsClearOfThePlayer) {
    Arena arena = horde(10);
    EXPECT_GT(arena.fraction(spiderling), 0.8);
    EXPECT_GT(arena.fraction(spider), 0);
    EXPECT_GT(arena.fraction(large), 0);
    EXPECT_TRUE(
        std::ranges::all_of(arena.entities().position, [](Vec2 at) { return distance(at, centre) >= 400; }));
}

TEST(Horde, AfterTwentyMinutesMoreAndMoreOfTheDeadComeBackBesideAPlayerEvenInACorner) {
    const auto replaced_nearby = [](int wave) {
        Arena arena = horde(wave);
        const Vec2 corner = nearest_clear(arena.world.terrain, player_bounds.clamp({}));
        arena.world.predicted(arena.player()).position = corner;
        arena.world.state.entities = {};
        arena.tick();
        return std::ranges::count_if(arena.entities().position,
                                     [&](Vec2 position) { return distance(position, corner) < 200; });
    };
    EXPECT_EQ(replaced_nearby(40), 0);
    EXPECT_NEAR(static_cast<double>(replaced_nearby(50)), 1000, 150);
    EXPECT_NEAR(static_cast<double>(replaced_nearby(60)), 2000, 200);
    EXPECT_NEAR(static_cast<double>(replaced_nearby(999)), 5000, 300);
}

TEST(Horde, ASpiderlingHasRadiusEightOneHpAndOnePoint) {
    Arena arena;
    arena.add_target(spiderling, {60, 8.1F});
    arena.add_target(spiderling, {100, 7.9F});
    arena.fire_one_pellet();
    EXPECT_EQ(arena.entities().id.size(), 1U);
    EXPECT_EQ(arena.entities().position.at(0).x, centre.x + 60);
    EXPECT_EQ(arena.world.score, 1U);
}

TEST(Horde, ContactDamageIsCappedAt40ASecond) {
    Arena arena = empty_horde();
    for (int i = 0; i < 60; ++i) {
        arena.add(large, direction(static_cast<float>(i)) * 20);
    }
    EXPECT_NEAR(arena.damage_in(250ms), 10, 0.01);
}

TEST(Horde, AFixedPopulationIsHeldFromTheStart) {
    Arena arena({.match = {.mode = Mode::horde, .practice = true, .population = 1000}, .mode_spawns = true});
    arena.intents[0].fire = true;
    while (arena.world.tick < to_ticks(5s)) {
        ASSERT_EQ(arena.entities().size(), 1000U);
        arena.tick();
    }
    EXPECT_GT(arena.count(EventKind::kill), 0);
    EXPECT_EQ(arena.entities().id.back(), 1000U + arena.player().kills) << "ids are never reused";
}

TEST(HordeGun, HoldsTwoShellsAndReloadsInHalfTheTime) {
    Arena arena = horde();
    arena.fire_times(1);
    EXPECT_FALSE(arena.weapon().reloading());
    arena.fire_times(1);
    EXPECT_NEAR(arena.wait_until([&] { return arena.weapon().shells == 2; }), 0.55, one_tick);
}

TEST(HordeGun, IsWideAndPiercesALimitedNumberOfMonsters) {
    Arena arena = empty_horde();
    EXPECT_GT(arena.world.base_stats.spread_milliradians, 340);
    for (int i = 0; i < 30; ++i) {
        arena.add_target(spiderling, {40 + 4 * static_cast<float>(i), 0});
    }
    arena.fire_one_pellet();
    EXPECT_GT(arena.count(EventKind::kill), 1);
    EXPECT_EQ(arena.count(EventKind::kill), 1 + arena.world.base_stats.pierce);
}

TEST(HordeGun, APiercingPelletStopsInWhatItDoesNotKill) {
    Arena arena = empty_horde();
    arena.add_target(large, {80, 0});
    arena.fire_one_pellet();
    EXPECT_EQ(arena.entities().hp.at(0), 2);
}

TEST(HordeGun, GrowsWithEveryWaveOfTheFirstTwentyMinutes) {
    for (int wave = 1; wave < 40; ++wave) {
        const PlayerStats before = horde_mode.base_stats(wave);
        const PlayerStats after = horde_mode.base_stats(wave + 1);
        EXPECT_NE(after, before) << wave;
        for (const auto member :
             {&PlayerStats::capacity, &PlayerStats::pellets, &PlayerStats::spread_milliradians,
              &PlayerStats::range_percent, &PlayerStats::pierce}) {
            EXPECT_GE(after.*member, before.*member) << wave;
        }
        EXPECT_LE(after.cooldown, before.cooldown) << wave;
        EXPECT_LE(after.reload_time, before.reload_time) << wave;
    }
}

TEST(HordeGun, StatsOfEveryWaveSurviveSerialisation) {
    for (int wave = 1; wave <= tuning::max_wave; ++wave) {
        const PlayerStats stats = horde_mode.base_stats(wave);
        const WeaponState weapon{stats.capacity, stats.cooldown, stats.reload_time};
        const ServerMessage sent =
            Snapshot{.state = SnapshotState{
                         .wave = wave, .base_stats = stats, .locals = {{.predicted = {.weapon = weapon}}}}};
        ASSERT_TRUE(decode<ServerMessage>(encode(sent)) == sent) << wave;
    }
}

TEST(Flocking, MonstersSpawnedAtOnePositionSpreadOut) {
    for (const EntityType type : {spiderling, spider}) {
        for (const Vec2 offset : {Vec2{600, 0}, Vec2{-1100, -1100}, Vec2{}}) {
            Arena arena({.match = {.practice = true}});
            for (int i = 0; i < 200; ++i) {
                arena.add(type, offset);
            }
            arena.wait(10s);
            EXPECT_GT(median_spacing(arena.entities()), def(type).radius)
                << def(type).id << " at " << offset.x;
            EXPECT_TRUE(std::ranges::all_of(arena.entities().position,
                                            [](Vec2 at) { return tuning::world.contains(at); }));
        }
    }
}

TEST(Flocking, MonstersCrowdingAPlayerStayApart) {
    Arena horde_arena(
        {.match = {.mode = Mode::horde, .practice = true, .population = 600}, .mode_spawns = true});
    horde_arena.wait(20s);
    EXPECT_GT(median_spacing(horde_arena.entities()), 12);
    Arena classic_arena({.match = {.practice = true, .first_wave = 25}, .mode_spawns = true});
    classic_arena.wait(40s);
    EXPECT_GT(median_spacing(classic_arena.entities()), 24);
}

TEST(Flocking, ATickAllocatesNothingAfterWarmUp) {
    const std::size_t at_start = bytes_allocated();
    Arena arena({.match = {.mode = Mode::horde, .practice = true, .population = 1000},
                 .players = 4,
                 .mode_spawns = true});
    arena.intents.fill({.fire = true});
    arena.events.reserve(100'000);
    arena.wait(5s);
    const std::size_t warmed_up = bytes_allocated();
    const std::uint32_t score = arena.world.score;
    arena.wait(5s);
    EXPECT_EQ(bytes_allocated(), warmed_up);
    EXPECT_GT(warmed_up, at_start);
    EXPECT_GT(arena.world.score, score);
}

} // namespace
} // namespace buckshot::sim
