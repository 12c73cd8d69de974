#include "server/sim/bosses/cannoneer/ball.hpp"
#include "tests/server/sim/bosses/fight.hpp"

namespace buckshot::sim {
namespace {

struct CannoneerFight : testing::Test, Fight {
    CannoneerFight() : Fight(MonsterKind::cannoneer) {}

    void destroy_cannons() {
        for (const Self cannon : all(MonsterKind::cannon)) {
            kill(cannon);
        }
        tick();
    }
};

TEST_F(CannoneerFight, ItsCannonsRingItAndTurnWithIt) {
    const auto spoke = [this] { return first(MonsterKind::cannon).position() - boss().position(); };
    const Vec2 before = spoke();
    wait(3s);
    EXPECT_LT(dot(normalized(before), normalized(spoke())), 0.6);
    EXPECT_EQ(living(MonsterKind::cannon), 6);
    for (const Self cannon : all(MonsterKind::cannon)) {
        EXPECT_NEAR(distance(cannon.position(), boss().position()), length(before), 0.1);
    }
}

TEST_F(CannoneerFight, ItIsShieldedUntilTheLastCannonIsDestroyed) {
    while (living(MonsterKind::cannon) > 0) {
        EXPECT_FALSE(hit(boss()));
        EXPECT_TRUE(bar().guarded);
        const int health = bar().health;
        kill(first(MonsterKind::cannon));
        tick();
        EXPECT_LT(bar().health, health);
    }
    EXPECT_FALSE(bar().guarded);
    EXPECT_TRUE(kill(boss()));
    tick();
    EXPECT_EQ(count(EventKind::boss_down), 1);
    EXPECT_TRUE(world.situation.bosses.empty());
}

TEST_F(CannoneerFight, ACannonFiresTwoBallsOnAChainThatWhirlApart) {
    wait_until([this] { return living(MonsterKind::ball) > 0; });
    ASSERT_EQ(living(MonsterKind::ball), 2);
    wait(1s);
    const auto balls = all(MonsterKind::ball);
    EXPECT_EQ(balls[1].guise().link, Guise::link_to(balls[0].id()));
    EXPECT_NEAR(distance(balls[0].position(), balls[1].position()), world.scene.chains.at(0).length, 1);
}

TEST(ChainShot, TheChainHurtsAPlayerWhomBothBallsMiss) {
    Arena arena;
    arena.add_target(MonsterKind::cannon, {-400, 0});
    fire_chain_shot(arena.first(MonsterKind::cannon), {1, 0});
    EXPECT_GT(arena.damage_in(3s), 3);
    EXPECT_EQ(arena.living(MonsterKind::ball), 2);
}

TEST_F(CannoneerFight, OnceBareItFiresABroadsideAndThenRamsAlongTheLineThatItShowed) {
    destroy_cannons();
    wait_for(MonsterKind::cannoneer, Pose::attacking);
    EXPECT_EQ(made(MonsterKind::ball), 6);

    wait_for(MonsterKind::cannoneer, Pose::warning);
    wait(700ms);
    const Vec2 shown = boss().guise().ahead();
    position() += perpendicular(shown) * 150;
    wait_for(MonsterKind::cannoneer, Pose::attacking);
    EXPECT_GT(length(boss().velocity()), rules::player_speed);
    EXPECT_GT(dot(normalized(boss().velocity()), shown), 0.99);
    wait_for(MonsterKind::cannoneer, Pose::idle);
    EXPECT_GT(made(MonsterKind::bolt), 8);
}

} // namespace
} // namespace buckshot::sim
