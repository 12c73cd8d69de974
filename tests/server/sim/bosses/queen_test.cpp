#include "common/game/modes/campaign_defs.hpp"
#include "tests/server/sim/bosses/fight.hpp"

#include <set>

namespace buckshot::sim {
namespace {

struct QueenFight : testing::Test, Fight {
    QueenFight() : Fight(EntityType::queen) {}

    int full_hp = boss().hp();

    void damage_queen(int percent) { hit(boss(), full_hp * percent / 100); }
    [[nodiscard]] int summons() const { return count_of_class(world, EntityClass::boss) - 1; }
    void summon_all() {
        damage_queen(80);
        wait_until([this] { return summons() > 0; });
    }
    void run_clockwork_rewind() {
        const EntityRef clockwork = first(EntityType::clockwork);
        hit(clockwork, clockwork.hp() - 1);
        wait_until([this] { return world.match_state.rewind_left > 0; });
        wait_until([this] { return world.match_state.rewind_left == 0; });
    }
    float ring_radius_with_player_at(float dist) {
        run_for(1500ms, [&] { position() = boss().position() + Vec2{dist, 0}; });
        return distance(first(EntityType::guard).position(), boss().position());
    }
    int guards_in(Pose pose) {
        return static_cast<int>(std::ranges::count(all(EntityType::guard), pose,
                                                   [](EntityRef guard) { return guard.status().pose; }));
    }
};

TEST_F(QueenFight, UnderLightDamageSheSummonsTheEarlierBossesOneAtATimeAndInOrder) {
    std::vector<EntityType> summoned;
    for (int second = 0; second < 45; ++second) {
        damage_queen(2);
        wait(1s);
        ASSERT_LE(summons(), 1);
        if (summons() == 1) {
            summoned.push_back(world.match_state.bosses.at(1).type);
            for_each_entity(world, events, [](EntityRef self) {
                if (self.type() != EntityType::queen) {
                    self.despawn();
                }
            });
        }
    }
    EXPECT_EQ(summoned, std::vector(act_bosses.begin(), act_bosses.end() - 1));
}

TEST_F(QueenFight, UnderHeavyDamageSheSummonsSeveralAtOnceAfterATelegraph) {
    for (int volley = 0; volley < 4; ++volley) {
        damage_queen(15);
        wait(500ms);
        EXPECT_EQ(summons(), 0);
        EXPECT_EQ(boss().status().pose, Pose::windup);
    }
    wait_until([this] { return summons() > 0; });
    EXPECT_EQ(summons(), 3);
    EXPECT_EQ(world.match_state.bosses.size(), 4U);
    EXPECT_EQ(boss_bar().type, EntityType::queen);
}

TEST_F(QueenFight, HerSummonsAreWeakerButFight) {
    summon_all();
    EXPECT_LT(first(EntityType::cannoneer).hp(), def(EntityType::cannoneer).hp / 2);
    EXPECT_LT(first(EntityType::cannon).hp(), def(EntityType::cannon).hp / 2);
    wait(8s);
    for (const EntityType type : {EntityType::ball, EntityType::rocket, EntityType::venom}) {
        EXPECT_GT(spawn_count(type), 0) << def(type).id;
    }
    EXPECT_EQ(count(EventKind::saved), 1);
}

TEST_F(QueenFight, HerGuardsAndSummonsDespawnWhenSheDiesAndOnlyHerDeathCounts) {
    summon_all();
    wait(8s);
    ASSERT_GT(living(EntityType::guard), 0);
    kill(boss());
    tick();
    EXPECT_EQ(entities().size(), 0U);
    EXPECT_EQ(count(EventKind::boss_down), 1);
    EXPECT_TRUE(world.match_state.bosses.empty());
    EXPECT_FALSE(world.saved_state);
}

TEST_F(QueenFight, HerClockworkUndoesNeitherHerDamageNorHerSummons) {
    summon_all();
    wait(4s);
    damage_queen(10);
    const int hp = boss().hp();
    const int clockwork_hp = first(EntityType::clockwork).hp();
    kill(first(EntityType::cannon));
    kill_entity(first(EntityType::gravitron), {});
    run_clockwork_rewind();
    EXPECT_EQ(boss().hp(), hp);
    EXPECT_EQ(first(EntityType::clockwork).hp(), clockwork_hp);
    EXPECT_EQ(living(EntityType::cannon), 5);
    wait(6s);
    EXPECT_EQ(living(EntityType::gravitron), 0);
    EXPECT_EQ(living(EntityType::hydra), 1);
    EXPECT_EQ(count(EventKind::boss), act_count);
}

TEST_F(QueenFight, ABossSummonedSinceTheSaveStaysAndIsNotSummonedAgain) {
    add(EntityType::clockwork, {0, 300});
    wait_until([this] { return count(EventKind::saved) == 1; });
    damage_queen(20);
    wait_until([this] { return living(EntityType::cannoneer) == 1; });
    run_clockwork_rewind();
    wait(4s);
    EXPECT_EQ(living(EntityType::cannoneer), 1);
    EXPECT_EQ(living(EntityType::cannon), 6);
    EXPECT_EQ(event_count(EventKind::boss, EntityType::cannoneer), 1);
}

TEST_F(QueenFight, SheKeepsCallingGuardsWhoShootAndNoTwoAreTheSameCard) {
    int shots = 0;
    run_for(40s, [&] {
        std::set<int> cards;
        for (const EntityRef guard : all(EntityType::guard)) {
            ASSERT_LT(appearance_of(guard).variant, 52);
            ASSERT_TRUE(cards.insert(appearance_of(guard).variant).second);
            const EntityRef newest{world, events, entities().size() - 1};
            const bool fired = guard.status().pose == Pose::attacking && newest.type() == EntityType::bolt &&
                               distance(newest.position(), guard.position()) < 25;
            shots += fired && length(guard.velocity()) < tuning::player_speed ? 1 : 0;
        }
    });
    EXPECT_GT(spawn_count(EntityType::guard), 24);
    EXPECT_GT(shots, 0);
}

TEST_F(QueenFight, TheRingIsLooseWhenPlayersAreFarAndTightWhenTheyAreNear) {
    EXPECT_GT(ring_radius_with_player_at(430), 150);
    EXPECT_LT(ring_radius_with_player_at(150), 110);
}

TEST_F(QueenFight, WhenThereAreEnoughGuardsAllTelegraphAndThenAllCharge) {
    wait_until([this] { return guards_in(Pose::windup) == 8; });
    EXPECT_GT(wait_until([this] { return guards_in(Pose::attacking) == 8; }), 0.6);
    for (const EntityRef guard : all(EntityType::guard)) {
        if (guard.status().pose == Pose::attacking) {
            EXPECT_GT(dot(guard.velocity(), normalized(position() - guard.position())), tuning::player_speed);
        }
    }
}

TEST_F(QueenFight, SummoningFillsTheGuardRingAtOnceAndItChargesEvenIfAGuardDies) {
    damage_queen(20);
    tick();
    EXPECT_EQ(living(EntityType::guard), 8);
    kill(first(EntityType::guard));
    EXPECT_LT(wait_until([this] { return guards_in(Pose::attacking) == 7; }), 3);
}

TEST_F(QueenFight, GuardsNeverChargeWhileThereAreFewOfThem) {
    run_for(20s, [this] {
        if (living(EntityType::guard) > 4) {
            kill(all(EntityType::guard).back());
        }
        ASSERT_EQ(guards_in(Pose::fading), 0);
    });
}

} // namespace
} // namespace buckshot::sim
