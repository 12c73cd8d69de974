#include "tests/server/sim/bosses/fight.hpp"

#include <set>

namespace buckshot::sim {
namespace {

struct GravitronFight : testing::Test, Fight {
    GravitronFight() : Fight(EntityType::gravitron) {}

    int pool() { return appearance_of(boss()).variant; }
    int total_rockets() { return pool() + living(EntityType::rocket) + living(EntityType::pulsar); }
    void shoot_rockets_down() {
        for (const EntityRef rocket : all(EntityType::rocket)) {
            kill(rocket);
        }
    }
    void kill_boss() {
        wait_until([this] { return pool() == 0; });
        kill(boss());
        tick();
    }
};

TEST_F(GravitronFight, ItCanBeHurtExactlyWhileItsPoolIsEmpty) {
    std::set<bool> seen;
    run_for(40s, [&] {
        boss().hp() = 100;
        ASSERT_EQ(hit(boss()), pool() == 0);
        ASSERT_EQ(boss_bar().invulnerable, pool() > 0);
        seen.insert(pool() == 0);
    });
    EXPECT_EQ(seen.size(), 2U);
}

TEST_F(GravitronFight, ItLaunchesOneRocketAtATimeInDifferentDirections) {
    const int rockets = total_rockets();
    std::set<int> facings;
    for (int launched = 1; launched <= rockets; ++launched) {
        wait_until([&] { return spawn_count(EntityType::rocket) >= launched; });
        EXPECT_EQ(spawn_count(EntityType::rocket), launched);
        facings.insert(all(EntityType::rocket).back().status().facing);
    }
    EXPECT_GE(facings.size(), 4U);
}

TEST_F(GravitronFight, ARocketLeftAloneStopsBecomesAPulsarAndReturnsToThePool) {
    const int rockets = total_rockets();
    wait_until([this] { return living(EntityType::pulsar) > 0; });
    EXPECT_EQ(first(EntityType::pulsar).velocity(), Vec2{});
    EXPECT_FALSE(hit(first(EntityType::pulsar), 1000));
    wait_for(EntityType::pulsar, Pose::fading);
    run_for(20s, [&] { ASSERT_EQ(total_rockets(), rockets); });
    EXPECT_GT(spawn_count(EntityType::rocket), rockets);
}

TEST_F(GravitronFight, RocketsThatAreShotDownNeverReturnAndItThenFiresBolts) {
    const int rockets = total_rockets();
    run_for(30s, [this] { shoot_rockets_down(); });
    EXPECT_EQ(total_rockets(), 0);
    EXPECT_EQ(spawn_count(EntityType::rocket), rockets);
    EXPECT_EQ(spawn_count(EntityType::pulsar), 0);
    EXPECT_GT(spawn_count(EntityType::bolt), 20);
}

TEST(Pulsar, EachRippleIsStrongerThanTheLastAndSomeComeWithAProjectile) {
    Arena arena({.match = {.practice = true}});
    arena.add(EntityType::pulsar, {300, 0});
    std::vector<int> strengths;
    arena.wait_until([&] {
        for (const ForceField& force_field : arena.world.state.force_fields) {
            if (force_field.kind == ForceFieldKind::ripple && force_field.age == 0) {
                strengths.push_back(force_field.strength);
            }
        }
        return arena.living(EntityType::pulsar) == 0;
    });
    ASSERT_GE(strengths.size(), 3U);
    EXPECT_EQ(std::ranges::adjacent_find(strengths, std::greater_equal()), strengths.end());
    EXPECT_GT(arena.position().x, centre.x + 60);
    EXPECT_GT(arena.count(EventKind::spawn), 0);
    EXPECT_LT(arena.count(EventKind::spawn), std::ssize(strengths));
}

TEST_F(GravitronFight, ItsDeathLeavesOnlyADeviceThatMovesPlayersAndMonstersAnywhere) {
    kill_boss();
    EXPECT_EQ(living(EntityType::rocket) + living(EntityType::pulsar), 0);
    EXPECT_FALSE(hit(first(EntityType::gravity_device), 1000));
    wait(3s);
    const Vec2 corner = position() = {200, 200};
    add_target(EntityType::spider, {1700, 1700});
    wait(1s);
    EXPECT_GT(distance(position(), corner), 3);
    EXPECT_GT(distance(first(EntityType::spider).position(), {1900, 1900}), 3);
}

TEST_F(GravitronFight, TheDeviceOutlastsAnEggAndDespawnsWhenTheNextBossSpawns) {
    kill_boss();
    add(EntityType::egg, {0, 300});
    wait(2s);
    EXPECT_EQ(living(EntityType::gravity_device), 1);
    wait_until([this] { return count(EventKind::boss) == 2; });
    wait(1s);
    EXPECT_EQ(living(EntityType::gravity_device), 0);
    EXPECT_TRUE(world.state.force_fields.empty());
}

} // namespace
} // namespace buckshot::sim
