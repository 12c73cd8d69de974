#include "server/sim/entities/projectile.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/forces.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

using enum EntityType;

/// Fires a bolt west at the first player from 100 units away.
void fire_bolt(Arena& arena) {
    arena.add_target(spider, {100 + def(spider).radius, 0});
    shoot(arena.first(spider), bolt, {-1, 0});
}

/// Adds a pull field due south of the first player, which moves them at about 100 units a second.
void add_pull(Arena& arena) {
    add_force_field(arena.world, ForceFieldKind::pull, centre + Vec2{0, 500}, 1000, 200);
}

TEST(Projectile, HurtsOnePlayerOnceAndDespawns) {
    Arena arena({.players = 2});
    arena.position(1) = arena.position();
    fire_bolt(arena);
    arena.wait(1s);
    EXPECT_FLOAT_EQ(arena.player(0).hp + arena.player(1).hp, 200 - def(bolt).hit_damage);
    EXPECT_EQ(arena.living(bolt), 0);
}

TEST(Projectile, PassesThroughAPlayerWhoRolls) {
    Arena arena;
    arena.world.base_stats.dodge_cooldown = tuning::dodge_cooldown;
    fire_bolt(arena);
    arena.wait(200ms);
    arena.intents[0].dodge = true;
    EXPECT_EQ(arena.damage_in(300ms), 0);
    EXPECT_LT(arena.offset_of(bolt).x, 0);
}

TEST(Projectile, BreaksOnAShield) {
    Arena arena;
    arena.status().powers[Power::shield] = to_ticks(5s);
    fire_bolt(arena);
    EXPECT_EQ(arena.damage_in(1s), 0);
    EXPECT_EQ(arena.living(bolt), 0);
}

TEST(Projectile, CannotBeShotDownAndExpires) {
    Arena arena;
    arena.add(venom, {60, 0});
    arena.fire_one_pellet();
    EXPECT_EQ(arena.living(venom), 1);
    arena.wait(5s);
    EXPECT_EQ(arena.living(venom), 0);
}

TEST(PullField, AttractsEntitiesRepelsNegativesAndDoesNotMoveASinkhole) {
    const auto moved = [](EntityType type) {
        Arena arena;
        add_pull(arena);
        arena.add_target(type, {});
        arena.wait(100ms);
        return arena.first(type).position().y - centre.y;
    };
    EXPECT_NEAR(moved(spider), 10, 0.5);
    EXPECT_NEAR(moved(venom), 10, 0.5);
    EXPECT_NEAR(moved(negative), -10, 0.5);
    EXPECT_EQ(moved(sinkhole), 0);
}

TEST(PullField, AttractsPlayersAndGhosts) {
    Arena arena;
    add_pull(arena);
    arena.status().ghost = Ghost{centre + Vec2{0, 1000}};
    arena.wait(100ms);
    EXPECT_NEAR(arena.position().y - centre.y, 10, 0.5);
    EXPECT_NEAR(arena.status().ghost->position.y - centre.y, 990, 0.5);
}

TEST(PullField, BendsPellets) {
    Arena arena;
    add_pull(arena);
    arena.world.state.pellets.push_back(
        {.position = centre, .swept_to = centre, .direction = {1, 0}, .range = 300});
    arena.wait(100ms);
    EXPECT_GT(arena.world.state.pellets.at(0).position.y, centre.y + 15);
}

TEST(Chains, HoldTwoMonstersTogetherUntilOneDies) {
    Arena arena;
    arena.add_target(large, {500, 0});
    arena.add(spider, {450, 0});
    add_chain(arena.first(spider), arena.first(large), 60);
    arena.wait(2s);
    EXPECT_NEAR(distance(arena.first(spider).position(), arena.first(large).position()), 60, 0.1);
    EXPECT_LT(arena.offset_of(large).x, 450);
    kill_entity(arena.first(large), {});
    arena.tick();
    EXPECT_TRUE(arena.world.state.chains.empty());
    EXPECT_EQ(arena.first(spider).status().tether_id, 0);
}

TEST(Chains, HurtOnlyIfTheyHaveADamageRate) {
    for (const float damage_per_second : {0.0F, 20.0F}) {
        Arena arena;
        arena.add_target(spider, {0, 80});
        arena.add_target(large, {0, -80});
        add_chain(arena.first(spider), arena.first(large), 200, damage_per_second);
        EXPECT_NEAR(arena.damage_in(1s), damage_per_second, 0.5);
    }
}

TEST(Burning, TakesHpTwiceASecondForThreeSeconds) {
    Arena arena;
    arena.status().build.upgrades[Upgrade::fire] = 1;
    arena.add_target(sinkhole, {100, 0});
    arena.fire_one_pellet();
    EXPECT_TRUE(arena.first(sinkhole).status().has(EntityFlag::burning));
    arena.wait(4s);
    EXPECT_FALSE(arena.first(sinkhole).status().has(EntityFlag::burning));
    EXPECT_EQ(arena.first(sinkhole).hp(), def(sinkhole).hp - 1 - 6);
}

TEST(Burning, CreditsItsKillToTheShooter) {
    Arena arena;
    arena.status().build.upgrades[Upgrade::fire] = 1;
    arena.add_target(large, {100, 0});
    arena.fire_one_pellet();
    arena.wait(1s);
    EXPECT_EQ(arena.player().kills, 1U);
}

TEST(Chill, HalvesAMonstersSpeedForAWhile) {
    Arena arena;
    arena.status().build.upgrades[Upgrade::frost] = 1;
    arena.add(marcher, {180, 0});
    arena.first(marcher).hp() = 10;
    const auto speed = [&] {
        const Vec2 from = arena.first(marcher).position();
        arena.wait(200ms);
        return distance(from, arena.first(marcher).position()) * 5;
    };
    const float normal_speed = speed();
    arena.fire_one_pellet();
    EXPECT_NEAR(speed(), normal_speed / 2, 1);
    arena.wait(1s);
    EXPECT_NEAR(speed(), normal_speed, 1);
}

TEST(Chill, AlsoLengthensATelegraph) {
    Arena arena;
    arena.add(dart, {300, 0});
    arena.world.state.status_effects[arena.first(dart).id()].chill_left = to_ticks(5s);
    arena.wait_for(dart, Pose::windup);
    EXPECT_NEAR(arena.wait_for(dart, Pose::attacking), 1.6, 2 * one_tick);
}

} // namespace
} // namespace buckshot::sim
