// The campaign director: phases, lives, difficulties and loot.

#include "common/game/modes/campaign_defs.hpp"
#include "common/game/modes/objectives.hpp"
#include "server/match/match.hpp"
#include "server/sim/modes/campaign/companion.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/server/sim/campaign.hpp"

#include <numeric>

namespace buckshot::sim {
namespace {

void down_all_players(Campaign& run) {
    for (Player& player : run.world.players) {
        player.protection_left = 0;
        damage_player(run.world, player, 10'000, {1, 0}, FoeAttack{}, run.events);
    }
}

int total_levels(const UpgradeLevels& levels) {
    return std::accumulate(levels.values.begin(), levels.values.end(), 0);
}

TEST(Arrival, ThePlayerWalksInAutomaticallyAndTheFirstSpidersComeFromTheRight) {
    Campaign run;
    EXPECT_EQ(run.position(), tuning::carriage_position);
    run.intents[0] = {.move = {0, 1}, .fire = true};
    EXPECT_NEAR(run.wait_for(CampaignPhase::wave), 4, one_tick);
    EXPECT_EQ(run.position().y, tuning::carriage_position.y);
    EXPECT_NEAR(run.position().x - tuning::carriage_position.x, 500, 30);
    EXPECT_EQ(run.count(EventKind::shot) + run.count(EventKind::spawn), 0);

    run.intents[0] = {};
    run.wait(8s);
    EXPECT_GT(run.count(EventKind::spawn), 4);
    for (const Event& event : run.events) {
        EXPECT_TRUE(event.kind != EventKind::spawn || event.position.x > run.position().x + 200);
    }
}

TEST(Director, AnActIsThreeTimedWavesWithLullsAndThenAnEgg) {
    // This seed's second act has no rescue, which can fail before its time is up.
    Campaign run({.wave = 5, .seed = 2});
    for (int wave = 5; wave <= 7; ++wave) {
        ASSERT_NE(objective_of(run.world.seed, wave), Objective::rescue);
        EXPECT_EQ(run.world.wave, wave);
        const Ticks time = objective_of(run.world.seed, wave) ? objective_wave_time : campaign_wave_time;
        EXPECT_NEAR(run.wait_for(CampaignPhase::lull), static_cast<double>(time) / ticks_per_second,
                    one_tick);
        run.skip_phase();
    }
    EXPECT_EQ(run.phase(), CampaignPhase::egg);
    EXPECT_EQ(count_of_type(run.world, EntityType::egg), 1);
}

TEST(Director, ALullHasNoClockAlone) {
    Campaign run({.wave = 2});
    run.skip_phase();
    run.wait(5min);
    EXPECT_EQ(run.phase(), CampaignPhase::lull);
    EXPECT_EQ(run.world.match_state.campaign()->ticks_left, 0);
    run.buy(Ware::done);
    run.tick();
    EXPECT_EQ(run.phase(), CampaignPhase::wave);
}

TEST(Director, ALullEndsWhenAllAreDoneOr45SecondsAfterTheFirst) {
    for (const bool second_is_done : {false, true}) {
        Campaign run({.wave = 2, .players = 2});
        run.skip_phase();
        run.wait(2min);
        run.buy(Ware::done);
        run.wait(10s);
        if (second_is_done) {
            run.buy(Ware::done, 1);
        }
        EXPECT_NEAR(run.wait_for(CampaignPhase::wave), second_is_done ? 0 : 35, 2 * one_tick);
    }
}

TEST(Director, ALullReloadsEveryGunAsItBeginsAndEnds) {
    Campaign run({.wave = 2, .players = 2});
    for (const CampaignPhase next : {CampaignPhase::lull, CampaignPhase::wave}) {
        for (const Player& player : run.world.players) {
            run.world.predicted(player).weapon.shells = 1;
        }
        run.skip_phase();
        ASSERT_EQ(run.phase(), next);
        for (const Player& player : run.world.players) {
            EXPECT_EQ(run.world.predicted(player).weapon.shells, 2);
        }
    }
}

TEST(Director, ALullHeals10HpAndRevivesDownedPlayers) {
    Campaign run({.wave = 2, .players = 2, .practice = false});
    run.player(0).hp = 50;
    damage_player(run.world, run.player(1), 1000, {1, 0}, FoeAttack{}, run.events);
    run.skip_phase();
    EXPECT_EQ(run.player(0).hp, 60);
    EXPECT_TRUE(run.player(1).alive());
}

TEST(Director, ALullHasNoMonstersAndTheSurvivorsRespawnAfterIt) {
    Campaign run({.wave = 2});
    run.wait(20s);
    const int spiders_before = run.living(EntityType::spider);
    ASSERT_GT(spiders_before, 0);
    run.events.clear();
    run.skip_phase();
    // The wave's last tick may spawn some more.
    const auto survivors =
        spiders_before + std::ranges::count_if(run.events, [](const Event& event) {
            return event.kind == EventKind::spawn && event.entity_type == EntityType::spider;
        });
    run.wait(11s);
    EXPECT_EQ(count_of_class(run.world, EntityClass::monster), 0);
    run.skip_phase();
    EXPECT_EQ(count_of_type(run.world, EntityType::spider), survivors);
}

TEST(Director, ABiteHurtsMoreOnAHarderDifficulty) {
    const auto damage_on = [](Difficulty difficulty) {
        Campaign run({.difficulty = difficulty, .practice = false});
        damage_player(run.world, run.player(), 10, {1, 0}, FoeAttack{}, run.events);
        return tuning::player_hp - run.player().hp;
    };
    EXPECT_LT(damage_on(Difficulty::easy), damage_on(Difficulty::normal));
    EXPECT_LT(damage_on(Difficulty::normal), damage_on(Difficulty::hard));
}

TEST(Director, AHitHurtsATeamMoreAndSeveralBossesShareTheDifference) {
    const auto damage_scale = [](std::size_t players, std::initializer_list<EntityType> bosses) {
        Campaign run({.wave = 6, .players = players});
        for (const EntityType boss : bosses) {
            run.add(boss, {600, 0});
        }
        run.tick();
        return run.world.damage_scale;
    };
    const float alone = damage_scale(1, {});
    const float extra = damage_scale(4, {}) - alone;
    EXPECT_GT(extra, alone / 2);
    EXPECT_FLOAT_EQ(damage_scale(4, {EntityType::hydra}), alone + extra);
    EXPECT_FLOAT_EQ(damage_scale(4, {EntityType::hydra, EntityType::clockwork}), alone + extra / 2);
    EXPECT_FLOAT_EQ(damage_scale(1, {EntityType::hydra, EntityType::clockwork}), alone);
}

TEST(Director, NegativesDoNotRespawnAfterALull) {
    Campaign run({.wave = 2});
    run.add(EntityType::negative, {300, 0});
    run.add(EntityType::stalker, {-300, 0});
    run.skip_phase();
    run.skip_phase();
    EXPECT_EQ(run.living(EntityType::stalker), 1);
    EXPECT_EQ(run.living(EntityType::negative), 0);
}

TEST(Director, NothingIsSoldInATickThatEndsOutsideTheLull) {
    for (const bool time_is_up : {true, false}) {
        Campaign run({.wave = 3, .players = 2});
        run.skip_phase();
        run.player().coins = 50;
        run.buy(Ware::done);
        run.world.match_state.campaign()->ticks_left = time_is_up ? 1 : last_call_time;
        run.player(1).order = Order{Ware::done, run.player(1).orders};
        run.buy(Ware::recovery);
        EXPECT_EQ(run.phase() == CampaignPhase::lull, !time_is_up);
        EXPECT_EQ(run.player().coins < 50, !time_is_up);
    }
}

TEST(Lives, OneIsSpentToReviveTheTeamWhenEveryoneIsDown) {
    Campaign run({.wave = 2, .players = 2, .practice = false});
    damage_player(run.world, run.player(0), 10'000, {1, 0}, FoeAttack{}, run.events);
    run.wait(2s);
    EXPECT_EQ(run.world.match_state.campaign()->lives, 3);
    down_all_players(run);
    run.wait(2s);
    EXPECT_EQ(run.world.match_state.campaign()->lives, 2);
    for (const Player& player : run.world.players) {
        EXPECT_TRUE(player.alive());
        EXPECT_EQ(player.hp, 100);
    }
}

TEST(Lives, LosingTheThirdEndsTheRun) {
    Campaign run({.wave = 2, .practice = false});
    for (int life = 0; life < 3; ++life) {
        EXPECT_EQ(run.world.outcome, Outcome::running);
        down_all_players(run);
        run.wait(2s);
    }
    EXPECT_EQ(run.world.outcome, Outcome::lost);
    EXPECT_EQ(run.world.match_state.defeat_reason, DefeatReason::no_lives);
}

TEST(Lives, EachTeamWipeCostsOneEvenIfALateJoinerInterruptedTheLast) {
    Campaign run({.wave = 2, .practice = false});
    down_all_players(run);
    run.wait(500ms);
    add_late_joiner(run.world, PlayerId{2}, run.events);
    run.wait(1500ms);
    EXPECT_TRUE(run.player(0).alive());
    down_all_players(run);
    run.wait(2s);
    EXPECT_EQ(run.world.match_state.campaign()->lives, 1);
}

TEST(Lives, RunningInCirclesLosesThemAllInTheFirstTwoActs) {
    for (const float radius : {150.0F, 400.0F, 800.0F, 1000.0F}) {
        Campaign run({.practice = false});
        while (run.world.outcome == Outcome::running && run.world.tick < to_ticks(10min)) {
            const Vec2 outward = normalized(run.position() - centre);
            const float too_near = std::clamp((radius - distance(run.position(), centre)) / 50, -2.0F, 2.0F);
            run.intents[0].move = normalized(perpendicular(outward) + outward * too_near);
            run.buy(Ware::done);
        }
        EXPECT_EQ(run.world.outcome, Outcome::lost) << radius;
        EXPECT_LE(run.world.wave, 2 * waves_per_act) << radius;
    }
}

TEST(Loot, OrdinaryMonstersDropEveryItemButTheChestAndCoinsMostOften) {
    Campaign run({.wave = 2});
    for (int kill = 0; kill < 1500; ++kill) {
        kill_entity(spawn(run.world, EntityType::large, {100, 100}, Entrance::burrow, run.events), {});
    }
    EnumArray<Item, int> dropped;
    for_each_entity(run.world, run.events, [&](EntityRef self) {
        dropped[static_cast<Item>(appearance_of(self).variant)] += self.type() == EntityType::pickup ? 1 : 0;
    });
    for (const Item item : enum_values<Item>()) {
        EXPECT_EQ(dropped[item] > 0, item != Item::chest) << static_cast<int>(item);
    }
    EXPECT_EQ(std::ranges::max(dropped.values), dropped[Item::coin]);
}

TEST(LateJoiner, GetsUpgradesForTheTeamsCoinsAndAStallInALull) {
    Campaign run({.wave = 10});
    run.skip_phase();
    add_late_joiner(run.world, PlayerId{2}, run.events);
    EXPECT_GE(total_levels(run.world.predicted(run.player(1)).status.build.upgrades), 8);
    EXPECT_TRUE(run.player(1).stall.has_value());

    Campaign early;
    add_late_joiner(early.world, PlayerId{2}, early.events);
    EXPECT_EQ(total_levels(early.world.predicted(early.player(1)).status.build.upgrades), 0);
}

TEST(Director, BeatingTheHydraFreesTheCompanionAndBeatingTheQueenWins) {
    for (const int wave : {8, 12, 20}) {
        Campaign run({.wave = wave});
        run.wait_for(CampaignPhase::boss);
        run.wait_until([&] {
            for_each_entity(run.world, run.events, [](EntityRef self) {
                if (self.def().entity_class == EntityClass::boss) {
                    kill_entity(self, {});
                }
            });
            return run.phase() == CampaignPhase::lull || run.world.outcome != Outcome::running;
        });
        EXPECT_EQ(companion_of(run.world), wave < 12 ? CompanionState::not_met : CompanionState::alive);
        EXPECT_EQ(run.world.outcome, wave == 20 ? Outcome::won : Outcome::running);
    }
}

TEST(Director, AWinRecordsWhetherTheCompanionSurvived) {
    for (const bool dies : {false, true}) {
        Campaign run({.wave = last_campaign_wave});
        run.wait_for(CampaignPhase::boss);
        run.wait_until([&] {
            for_each_entity(run.world, run.events, [dies](EntityRef self) {
                if (self.def().entity_class == EntityClass::boss ||
                    (dies && self.type() == EntityType::companion)) {
                    self.despawn();
                }
            });
            return run.world.outcome == Outcome::won;
        });
        EXPECT_EQ(run.world.match_state.campaign()->won_without_companion, dies);
    }
}

struct BotsInPractice : testing::TestWithParam<int> {};

INSTANTIATE_TEST_SUITE_P(TeamSizes, BotsInPractice, testing::Values(1, 4));

TEST_P(BotsInPractice, MeetEveryMonsterAndBeatEveryBoss) {
    server::Roster roster(tuning::max_players, GetParam());
    server::Match match({.mode = Mode::campaign, .seed = 1, .practice = true});
    match.start_run(roster);
    for (std::vector<PlayerCmd> cmds; match.phase() == MatchPhase::playing; cmds.clear()) {
        match.tick(roster, cmds);
        ASSERT_LT(match.world()->tick, to_ticks(40min));
    }
    EXPECT_EQ(match.world()->outcome, Outcome::won);
    EXPECT_EQ(match.totals().bosses_beaten.count(), act_bosses.size());
    for (const EntityDef& entity_def : entity_defs) {
        EXPECT_TRUE(entity_def.first_wave == 0 ||
                    match.totals().monsters_seen[static_cast<std::size_t>(entity_def.type)])
            << entity_def.id;
    }
}

TEST(Director, NeitherBurningNorAnEggsTimeoutScoresOnceTheRunIsLost) {
    Campaign run({.wave = waves_per_act, .practice = false});
    run.add(EntityType::large, {300, 0});
    run.world.state.status_effects[run.world.last_entity_id] = {to_ticks(3s), 100, run.player().id};
    run.world.match_state.campaign()->lives = 1;
    damage_player(run.world, run.player(), 1000, {1, 0}, FoeAttack{}, run.events);
    run.wait(45s);
    EXPECT_EQ(run.world.outcome, Outcome::lost);
    EXPECT_EQ(run.world.score, 0);
    EXPECT_EQ(run.count(EventKind::kill) + run.count(EventKind::boss), 0);
}

} // namespace
} // namespace buckshot::sim
