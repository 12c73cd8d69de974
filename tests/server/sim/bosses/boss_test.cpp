// The boss egg, and behaviour that all bosses have in common.

#include "common/game/modes/campaign_defs.hpp"
#include "server/match/bots.hpp"
#include "server/sim/bosses/bullet_patterns.hpp"
#include "tests/server/sim/bosses/fight.hpp"

#include <numeric>

namespace buckshot::sim {
namespace {

TEST(Egg, HatchesOnlyOnceTheOtherMonstersAreDead) {
    Arena arena;
    arena.world.match_state.mode = CampaignState{.phase = CampaignPhase::egg};
    arena.add(EntityType::egg, {200, 0});
    arena.add_target(EntityType::large, {0, 200});
    arena.add_target(EntityType::large, {0, -200});
    arena.wait(3s);
    kill_entity(arena.first(EntityType::large), {});
    arena.wait(3s);
    EXPECT_EQ(arena.count(EventKind::egg), 1);
    EXPECT_EQ(arena.first(EntityType::egg).status().pose, Pose::idle);
    EXPECT_NEAR(arena.world.match_state.bosses.at(0).health, BossBar::full / 2.0, 1);

    kill_entity(arena.first(EntityType::large), {});
    arena.wait(1s);
    EXPECT_EQ(arena.first(EntityType::egg).status().pose, Pose::windup);
    arena.wait(1s);
    EXPECT_EQ(arena.living(EntityType::egg), 0);
    EXPECT_EQ(arena.world.match_state.campaign()->phase, CampaignPhase::boss);
}

TEST(Egg, FlagsDistantMonstersAsStragglersAtOnceAndTheRestLater) {
    Arena arena;
    arena.add(EntityType::egg, {200, 0});
    arena.add_target(EntityType::spider, {0, 200});
    arena.add_target(EntityType::large, {0, 900});
    arena.wait(100ms);
    EXPECT_FALSE(arena.first(EntityType::spider).status().has(EntityFlag::straggler));
    EXPECT_TRUE(arena.first(EntityType::large).status().has(EntityFlag::straggler));
    arena.wait(10s);
    EXPECT_TRUE(arena.first(EntityType::spider).status().has(EntityFlag::straggler));
}

TEST(Egg, HatchesAfterATimeoutIfAMonsterIsNeverKilled) {
    Arena arena;
    arena.add(EntityType::egg, {200, 0});
    arena.add_target(EntityType::large, {0, 900});
    EXPECT_GT(arena.wait_until([&] { return arena.count(EventKind::boss) == 1; }), 30);
    EXPECT_EQ(arena.living(EntityType::large), 0);
}

struct EveryBoss : testing::TestWithParam<int> {
    EntityType type = act_bosses.at(static_cast<std::size_t>(GetParam()));
    int wave = (GetParam() + 1) * waves_per_act;

    /// The seconds that bots with upgrades at `levels` take to beat the boss, up to `limit`.
    [[nodiscard]] double seconds_to_beat(std::size_t players, const UpgradeLevels& levels,
                                         Duration limit) const {
        Arena arena({.match = {.mode = Mode::campaign, .practice = true, .first_wave = wave},
                     .players = players,
                     .mode_spawns = true});
        World& world = arena.world;
        server::Bots bots;
        const auto beaten = [&] {
            return world.match_state.phase() == CampaignPhase::boss && world.match_state.bosses.empty();
        };
        while (!beaten() && world.tick < to_ticks(limit)) {
            std::vector<Command> commands;
            std::vector<PlayerCmd> cmds;
            for (Player& player : world.players) {
                world.predicted(player).status.build.upgrades = levels;
                cmds.push_back({player.id, bots.next_cmd(world, player, {}, commands)});
            }
            step(world, commands, cmds, arena.events);
        }
        return static_cast<double>(world.tick) / ticks_per_second;
    }
};

INSTANTIATE_TEST_SUITE_P(Bosses, EveryBoss, testing::Range(0, act_count), [](const auto& act) {
    return std::string(def(act_bosses.at(static_cast<std::size_t>(act.param))).id);
});

TEST_P(EveryBoss, HatchesInItsActWithABarAndNothingElseSpawnsMeanwhile) {
    Arena arena({.match = {.mode = Mode::campaign, .first_wave = wave}, .mode_spawns = true});
    arena.tick();
    EXPECT_EQ(appearance_of(arena.first(EntityType::egg)).variant, GetParam());
    arena.wait_until([&] { return arena.count(EventKind::boss) == 1; });
    EXPECT_EQ(count_of_class(arena.world, EntityClass::monster), 0);
    ASSERT_EQ(arena.world.match_state.bosses.size(), 1U);
    const BossBar& bar = arena.world.match_state.bosses.front();
    EXPECT_EQ(bar.type, type);
    EXPECT_EQ(bar.health, BossBar::full);
    EXPECT_LT(distance(bar.position(), arena.first(type).position()), 2);
}

TEST_P(EveryBoss, NeitherHurtsNorIsHurtDuringItsEntrance) {
    Arena arena;
    arena.add(type, {50, 0});
    EXPECT_EQ(arena.damage_in(2400ms), 0);
    const auto hp = arena.entities().hp;
    for_each_entity(arena.world, arena.events, [](EntityRef self) { damage_entity(self, {}); });
    EXPECT_EQ(arena.entities().hp, hp);
    EXPECT_GT(arena.damage_in(300ms), 0);
}

TEST_P(EveryBoss, TotalHpIncludingPartsGrowsWithTeamSizeAndDifficulty) {
    const auto total_hp = [this](std::size_t players, float hp_scale) {
        Arena arena({.players = players});
        arena.world.boss_hp_scale = hp_scale;
        arena.add(type, {300, 0});
        return std::accumulate(arena.entities().hp.begin(), arena.entities().hp.end(), 0.0);
    };
    EXPECT_NEAR(total_hp(5, 1) / total_hp(1, 1), 4, 0.01);
    EXPECT_NEAR(total_hp(1, 2) / total_hp(1, 1), 2, 0.01);
}

TEST(Bosses, NeedMoreHitsFromALargerTeamEvenWhenTheirHpIsCapped) {
    for (const std::size_t players : {1U, 5U, 9U, 16U}) {
        Arena arena({.players = players});
        arena.add_target(EntityType::queen, {300, 0});
        arena.first(EntityType::queen).status() = {};
        const float full = arena.first(EntityType::queen).hp();
        for (int hits = 0; hits < 4000; ++hits) {
            damage_entity(arena.first(EntityType::queen), {});
        }
        const float lost = 1 - static_cast<float>(arena.first(EntityType::queen).hp()) / full;
        EXPECT_NEAR(4000 / lost / def(EntityType::queen).hp / arena.world.player_count_scale(), 1, 0.06)
            << players;
    }
}

TEST(Bosses, DamageScalesWithTheCurrentTeamSizeAndNotTheStartingOne) {
    const auto fraction_lost = [](EntityType type, std::size_t players_at_start, std::size_t players_now) {
        Arena arena({.players = players_at_start});
        arena.add_target(type, {300, 0});
        arena.first(type).status() = {};
        arena.world.players.resize(players_now, arena.player());
        const float full = arena.first(type).hp();
        damage_entity(arena.first(type), {.damage = def(type).hp / 2});
        return 1 - static_cast<float>(arena.first(type).hp()) / full;
    };
    for (const EntityType type : {EntityType::cannon, EntityType::gravitron, EntityType::queen}) {
        EXPECT_NEAR(fraction_lost(type, 5, 1), 0.5, 0.04) << def(type).id;
        EXPECT_NEAR(fraction_lost(type, 1, 5), 0.125, 0.04) << def(type).id;
    }
}

TEST_P(EveryBoss, FollowsAPlayerWhoRunsToACorner) {
    Fight fight(type);
    fight.intents[0].move = {-1, -1};
    fight.wait(12s);
    fight.run_for(5s, [&] { ASSERT_LT(fight.distance_to_boss(), 480); });
}

TEST_P(EveryBoss, EveryProjectileIsTelegraphedByItsShooter) {
    Fight fight(type);
    std::map<EntityId, Ticks> windup_ticks_by_id;
    EntityId newest = fight.world.last_entity_id;
    int projectiles = 0;
    fight.run_for(20s, [&] {
        std::vector<Vec2> attackers;
        for_each_entity(fight.world, fight.events, [&](EntityRef self) {
            Ticks& windup_ticks = windup_ticks_by_id[self.id()];
            if (self.status().pose == Pose::attacking && windup_ticks >= to_ticks(400ms)) {
                attackers.push_back(self.position());
            }
            windup_ticks = self.status().pose == Pose::idle
                               ? 0
                               : windup_ticks + (self.status().pose == Pose::windup ? 1 : 0);
            if (self.id() > newest && self.def().entity_class == EntityClass::projectile) {
                ++projectiles;
                EXPECT_TRUE(std::ranges::any_of(attackers,
                                                [&](Vec2 at) { return distance(at, self.position()) < 70; }));
            }
        });
        newest = fight.world.last_entity_id;
    });
    EXPECT_GT(projectiles, 5);
}

TEST(BossBolt, ALeadingBoltHitsAPlayerWhoKeepsMovingAndMissesOneWhoStops) {
    for (const bool stops : {false, true}) {
        Arena arena;
        arena.intents[0].move = {0, 0.6F};
        arena.wait(500ms);
        arena.add_target(EntityType::cannon, {-300, 0});
        const EntityRef shooter = arena.first(EntityType::cannon);
        fire_fan(shooter, intercept_direction(shooter), 1, 0);
        arena.intents[0].move *= stops ? 0 : 1;
        EXPECT_EQ(arena.damage_in(3s) == 0, stops);
    }
}

TEST_P(EveryBoss, TheSameSeedGivesTheSameFight) {
    Fight one(type, 2);
    Fight other(type, 2);
    one.wait(5s);
    other.wait(5s);
    EXPECT_TRUE(one.world == other.world);
}

TEST_P(EveryBoss, CanBeBeatenWithFewUpgradesAndWithAll) {
    UpgradeLevels weak;
    weak[Upgrade::shells] = static_cast<std::uint8_t>(GetParam());
    weak[Upgrade::slugs] = static_cast<std::uint8_t>(GetParam());
    UpgradeLevels strongest;
    strongest.values.fill(UpgradeDef::highest_level);
    EXPECT_LT(seconds_to_beat(1, weak, 15min), 900);
    EXPECT_LT(seconds_to_beat(4, strongest, 2min), 120);
}

} // namespace
} // namespace buckshot::sim
