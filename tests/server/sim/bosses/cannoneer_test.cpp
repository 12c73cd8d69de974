#include "server/sim/bosses/cannoneer/ball.hpp"
#include "tests/server/sim/bosses/fight.hpp"

namespace buckshot::sim {
namespace {

struct CannoneerFight : testing::Test, Fight {
    CannoneerFight() : Fight(EntityType::cannoneer) {}

    void destroy_cannons() {
        for (const EntityRef cannon : all(EntityType::cannon)) {
            kill(cannon);
        }
        tick();
    }
};

TEST_F(CannoneerFight, ItsCannonsSurroundItAndRotateWithIt) {
    const auto cannon_offset = [this] { return first(EntityType::cannon).position() - boss().position(); };
    const Vec2 before = cannon_offset();
    wait(3s);
    EXPECT_LT(dot(normalized(before), normalized(cannon_offset())), 0.6);
    EXPECT_EQ(living(EntityType::cannon), 6);
    for (const EntityRef cannon : all(EntityType::cannon)) {
        EXPECT_NEAR(distance(cannon.position(), boss().position()), length(before), 0.1);
    }
}

TEST_F(CannoneerFight, ItIsShieldedUntilTheLastCannonIsDestroyed) {
    while (living(EntityType::cannon) > 0) {
        EXPECT_FALSE(hit(boss()));
        EXPECT_TRUE(boss_bar().invulnerable);
        const int health = boss_bar().health;
        kill(first(EntityType::cannon));
        tick();
        EXPECT_LT(boss_bar().health, health);
    }
    EXPECT_FALSE(boss_bar().invulnerable);
    EXPECT_TRUE(kill(boss()));
    tick();
    EXPECT_EQ(count(EventKind::boss_down), 1);
    EXPECT_TRUE(world.match_state.bosses.empty());
}

TEST_F(CannoneerFight, ACannonFiresTwoBallsOnAChainThatWhirlApart) {
    wait_until([this] { return living(EntityType::ball) > 0; });
    ASSERT_EQ(living(EntityType::ball), 2);
    wait(1s);
    const auto balls = all(EntityType::ball);
    EXPECT_EQ(balls[1].status().tether_id, Appearance::tether_id_of(balls[0].id()));
    EXPECT_NEAR(distance(balls[0].position(), balls[1].position()), world.state.chains.at(0).length, 1);
}

TEST(ChainShot, TheChainHurtsAPlayerEvenIfBothBallsMiss) {
    Arena arena;
    arena.add_target(EntityType::cannon, {-400, 0});
    fire_chain_shot(arena.first(EntityType::cannon), {1, 0});
    EXPECT_GT(arena.damage_in(3s), 3);
    EXPECT_EQ(arena.living(EntityType::ball), 2);
}

TEST_F(CannoneerFight, WithNoCannonsItFiresABroadsideAndThenRamsInTheTelegraphedDirection) {
    destroy_cannons();
    wait_for(EntityType::cannoneer, Pose::attacking);
    EXPECT_EQ(spawn_count(EntityType::ball), 6);

    wait_for(EntityType::cannoneer, Pose::windup);
    wait(700ms);
    const Vec2 telegraphed = boss().status().forward();
    position() += perpendicular(telegraphed) * 150;
    wait_for(EntityType::cannoneer, Pose::attacking);
    EXPECT_GT(length(boss().velocity()), tuning::player_speed);
    EXPECT_GT(dot(normalized(boss().velocity()), telegraphed), 0.99);
    wait_for(EntityType::cannoneer, Pose::idle);
    EXPECT_GT(spawn_count(EntityType::bolt), 8);
}

} // namespace
} // namespace buckshot::sim
