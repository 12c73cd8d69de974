#include "tests/server/sim/bosses/fight.hpp"

#include <set>

namespace buckshot::sim {
namespace {

struct QueenFight : testing::Test, Fight {
    QueenFight() : Fight(MonsterKind::queen) {}

    int full_hp = boss().hp();

    void hurt_her(int percent) { hit(boss(), full_hp * percent / 100); }
    [[nodiscard]] int summons() const { return count_of_role(world, Role::boss) - 1; }
    void summon_all() {
        hurt_her(80);
        wait_until([this] { return summons() > 0; });
    }
    void rewind_by_her_clockwork() {
        const Self clockwork = first(MonsterKind::clockwork);
        hit(clockwork, clockwork.hp() - 1);
        wait_until([this] { return world.situation.rewind_left > 0; });
        wait_until([this] { return world.situation.rewind_left == 0; });
    }
    float ring_radius_with_player_at(float gap) {
        watch(1500ms, [&] { position() = boss().position() + Vec2{gap, 0}; });
        return distance(first(MonsterKind::guard).position(), boss().position());
    }
    int guards_in(Pose pose) {
        return static_cast<int>(
            std::ranges::count(all(MonsterKind::guard), pose, [](Self guard) { return guard.guise().pose; }));
    }
};

TEST_F(QueenFight, UnderLightDamageSheSummonsTheEarlierBossesOneAtATimeAndInOrder) {
    std::vector<MonsterKind> summoned;
    for (int second = 0; second < 45; ++second) {
        hurt_her(2);
        wait(1s);
        ASSERT_LE(summons(), 1);
        if (summons() == 1) {
            summoned.push_back(world.situation.bosses.at(1).kind);
            for_each_monster(world, events, [](Self self) {
                if (self.kind() != MonsterKind::queen) {
                    self.vanish();
                }
            });
        }
    }
    EXPECT_EQ(summoned, std::vector(act_bosses.begin(), act_bosses.end() - 1));
}

TEST_F(QueenFight, UnderHeavyDamageSeveralComeAtOnceAfterAWarning) {
    for (int volley = 0; volley < 4; ++volley) {
        hurt_her(15);
        wait(500ms);
        EXPECT_EQ(summons(), 0);
        EXPECT_EQ(boss().guise().pose, Pose::warning);
    }
    wait_until([this] { return summons() > 0; });
    EXPECT_EQ(summons(), 3);
    EXPECT_EQ(world.situation.bosses.size(), 4U);
    EXPECT_EQ(bar().kind, MonsterKind::queen);
}

TEST_F(QueenFight, HerSummonsAreWeakerButFight) {
    summon_all();
    EXPECT_LT(first(MonsterKind::cannoneer).hp(), traits(MonsterKind::cannoneer).hp / 2);
    EXPECT_LT(first(MonsterKind::cannon).hp(), traits(MonsterKind::cannon).hp / 2);
    wait(8s);
    for (const MonsterKind kind : {MonsterKind::ball, MonsterKind::rocket, MonsterKind::venom}) {
        EXPECT_GT(made(kind), 0) << traits(kind).id;
    }
    EXPECT_EQ(count(EventKind::saved), 1);
}

TEST_F(QueenFight, HerGuardsAndSummonsGoWithHerAndOnlySheIsRewarded) {
    summon_all();
    wait(8s);
    ASSERT_GT(living(MonsterKind::guard), 0);
    kill(boss());
    tick();
    EXPECT_EQ(monsters().size(), 0U);
    EXPECT_EQ(count(EventKind::boss_down), 1);
    EXPECT_TRUE(world.situation.bosses.empty());
    EXPECT_FALSE(world.saved);
}

TEST_F(QueenFight, HerClockworkUndoesNeitherHerDamageNorHerSummons) {
    summon_all();
    wait(4s);
    hurt_her(10);
    const int hp = boss().hp();
    const int clockwork_hp = first(MonsterKind::clockwork).hp();
    kill(first(MonsterKind::cannon));
    slay(first(MonsterKind::gravitron), {});
    rewind_by_her_clockwork();
    EXPECT_EQ(boss().hp(), hp);
    EXPECT_EQ(first(MonsterKind::clockwork).hp(), clockwork_hp);
    EXPECT_EQ(living(MonsterKind::cannon), 5);
    wait(6s);
    EXPECT_EQ(living(MonsterKind::gravitron), 0);
    EXPECT_EQ(living(MonsterKind::hydra), 1);
    EXPECT_EQ(count(EventKind::boss), act_count);
}

TEST_F(QueenFight, ABossSummonedSinceTheSaveStaysAndIsNotSummonedAgain) {
    add(MonsterKind::clockwork, {0, 300});
    wait_until([this] { return count(EventKind::saved) == 1; });
    hurt_her(20);
    wait_until([this] { return living(MonsterKind::cannoneer) == 1; });
    rewind_by_her_clockwork();
    wait(4s);
    EXPECT_EQ(living(MonsterKind::cannoneer), 1);
    EXPECT_EQ(living(MonsterKind::cannon), 6);
    EXPECT_EQ(told(EventKind::boss, MonsterKind::cannoneer), 1);
}

TEST_F(QueenFight, SheKeepsCallingGuardsWhoShootAndNoTwoAreTheSameCard) {
    int shots = 0;
    watch(40s, [&] {
        std::set<int> cards;
        for (const Self guard : all(MonsterKind::guard)) {
            ASSERT_LT(guard.guise().variant, 52);
            ASSERT_TRUE(cards.insert(guard.guise().variant).second);
            const Self newest{world, events, monsters().size() - 1};
            const bool fired = guard.guise().pose == Pose::attacking && newest.kind() == MonsterKind::bolt &&
                               distance(newest.position(), guard.position()) < 25;
            shots += fired && length(guard.velocity()) < rules::player_speed ? 1 : 0;
        }
    });
    EXPECT_GT(made(MonsterKind::guard), 24);
    EXPECT_GT(shots, 0);
}

TEST_F(QueenFight, TheRingIsLooseWhenPlayersAreFarAndTightWhenTheyAreNear) {
    EXPECT_GT(ring_radius_with_player_at(430), 150);
    EXPECT_LT(ring_radius_with_player_at(150), 110);
}

TEST_F(QueenFight, WhenThereAreEnoughGuardsAllWarnAndThenAllCharge) {
    wait_until([this] { return guards_in(Pose::warning) == 8; });
    EXPECT_GT(wait_until([this] { return guards_in(Pose::attacking) == 8; }), 0.6);
    for (const Self guard : all(MonsterKind::guard)) {
        if (guard.guise().pose == Pose::attacking) {
            EXPECT_GT(dot(guard.velocity(), normalized(position() - guard.position())), rules::player_speed);
        }
    }
}

TEST_F(QueenFight, ARiteFillsTheRingAtOnceAndItChargesThoughSomeFall) {
    hurt_her(20);
    tick();
    EXPECT_EQ(living(MonsterKind::guard), 8);
    kill(first(MonsterKind::guard));
    EXPECT_LT(wait_until([this] { return guards_in(Pose::attacking) == 7; }), 3);
}

TEST_F(QueenFight, GuardsWhoAreKeptFewNeverCharge) {
    watch(20s, [this] {
        if (living(MonsterKind::guard) > 4) {
            kill(all(MonsterKind::guard).back());
        }
        ASSERT_EQ(guards_in(Pose::fading), 0);
    });
}

} // namespace
} // namespace buckshot::sim
