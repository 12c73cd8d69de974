#include "server/sim/builds/choices.hpp"
#include "server/sim/modes/horde/experience.hpp"
#include "server/sim/modes/horde/swarm.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/arena.hpp"

namespace buckshot::sim {
namespace {

struct HordeNight : Arena {
    explicit HordeNight(std::size_t players = 1, int wave = 1)
        : Arena({.match = {.mode = Mode::horde, .practice = true, .first_wave = wave},
                 .players = players,
                 .mode_spawns = true}) {}

    HordeState& horde() { return horde_of(world); }
    std::optional<Choice>& choice(std::size_t index = 0) { return player(index).rewards.choice; }
    void kill_spiderlings(float count) {
        for (int nth = 0; static_cast<float>(nth) < count; ++nth) {
            kill_entity(spawn(world, EntityType::spiderling, {}, Entrance::burrow, events), {});
        }
        tick();
    }
    void pick(Pick answer) {
        commands.emplace_back(MakePick{player().id, answer});
        tick();
    }
    /// Plays the tick on which the clock reaches `time`.
    void jump_to(Duration time) {
        world.state.elapsed = to_ticks(time) - 1;
        tick();
    }
};

TEST(HordeLevels, KillsGiveEveryoneAChoiceOfThreeAndALargerTeamNeedsMore) {
    HordeNight night(2);
    night.kill_spiderlings(experience_needed(1) + 1);
    EXPECT_EQ(night.horde().level, 1);
    EXPECT_NEAR(night.horde().progress, HordeState::progress_steps / 1.75, 5);
    night.kill_spiderlings(experience_needed(1));
    EXPECT_EQ(night.horde().level, 2);
    EXPECT_EQ(night.choice(0).value().options.size(), 3U);
    EXPECT_EQ(night.choice(1).value().options.size(), 3U);
}

TEST(HordeLevels, ChoicesWaitInAQueueAndOnlyAFreshValidPickCounts) {
    HordeNight night;
    owe_everyone_an_upgrade(night.world);
    owe_everyone_an_upgrade(night.world);
    night.tick();
    const Choice first = night.choice().value();
    night.wait(2s);
    night.pick({first.serial + 1, 0});
    night.pick({first.serial, 3});
    EXPECT_EQ(night.choice(), first);
    EXPECT_EQ(first.waiting, 1);

    night.pick({first.serial, 2});
    night.pick({first.serial, 2});
    EXPECT_EQ(night.status().build.upgrade_list(), std::vector{std::get<Upgrade>(first.options[2])});
    night.pick({first.serial + 1, std::nullopt});
    EXPECT_EQ(night.count(EventKind::upgraded), 1);
    EXPECT_FALSE(night.choice());
}

TEST(HordeLevels, NeverFillMoreThanSixSlotsAndHealOnceNothingIsLeft) {
    HordeNight night;
    night.player().rewards.upgrades_owed = 120;
    night.player().hp = 1;
    for (night.tick(); night.player().rewards.upgrades_owed > 0;) {
        night.pick({night.player().rewards.choices_made, 0});
        ASSERT_LE(night.status().build.slots_used(), Build::slots);
    }
    EXPECT_EQ(night.player().hp, tuning::player_hp);
}

TEST(HordeLevels, ALateJoinerGetsMostOfThemAndChoosesTheLast) {
    HordeNight night;
    night.horde().level = 11;
    night.commands.emplace_back(AddPlayer{PlayerId{2}});
    night.tick();
    const auto& levels = night.status(1).build.upgrades.values;
    EXPECT_EQ(std::accumulate(levels.begin(), levels.end(), 0), 7);
    EXPECT_TRUE(night.choice(1));
}

TEST(HordeNight, TheCrowdBitesHarderAndHasMoreHpWithEachWaveButWalksNoFaster) {
    HordeNight night(1, 11);
    night.tick();
    EXPECT_FLOAT_EQ(night.world.damage_scale, 2);
    EXPECT_FLOAT_EQ(night.world.speed_bonus, 0);
    EXPECT_EQ(night.first(EntityType::spiderling).hp(), 1);
    EXPECT_EQ(night.first(EntityType::spider).hp(), 6);
    EXPECT_EQ(night.first(EntityType::large).hp(), 28);
}

TEST(HordeNight, ContactDamageIsCappedHoweverLateItIs) {
    Arena arena({.match = {.mode = Mode::horde}});
    arena.world.damage_scale = 2.5F;
    for (int i = 0; i < 20; ++i) {
        arena.add(EntityType::large, direction(static_cast<float>(i)) * 5);
    }
    arena.wait(100ms);
    EXPECT_NEAR(arena.damage_in(100ms), 4, 0.01);
}

TEST(HordeNight, AnElitesChestGivesEveryoneAChoice) {
    HordeNight night(2);
    night.jump_to(45s);
    ASSERT_EQ(night.count(EventKind::elite), 1);
    const EntityId id = std::ranges::find(night.events, EventKind::elite, &Event::kind)->entity;
    const EntityRef elite{night.world, night.events, night.entities().find(id).value()};
    night.position() = elite.position();
    kill_entity(elite, {});
    night.wait(500ms);
    EXPECT_TRUE(night.choice(0) && night.choice(1));
}

TEST(HordeNight, ASwarmCutsAcrossARunningPlayer) {
    Arena arena({.match = {.mode = Mode::horde, .population = 1}});
    arena.position() = {300, 700};
    arena.intents[0].move = {1, 0};
    arena.wait(500ms);
    arena.entities() = {};
    send_swarm(arena.world, arena.player(), arena.events);
    EXPECT_EQ(arena.living(EntityType::marcher), 30);
    EXPECT_EQ(arena.damage_in(1s), 0);
    EXPECT_NEAR(arena.first(EntityType::marcher).velocity().x, 0, 0.1);
    EXPECT_GT(arena.damage_in(3s), 0);
}

TEST(HordeNight, ABroodmotherComesEveryFiveMinutesLaysSpidersAndLeavesARelic) {
    HordeNight night;
    night.jump_to(5min);
    const int first_hp = night.first(EntityType::broodmother).hp();
    night.wait_for(EntityType::broodmother, Pose::windup);
    const int spiders = night.living(EntityType::spider);
    night.wait_for(EntityType::broodmother, Pose::attacking);
    EXPECT_GE(night.living(EntityType::spider), spiders + 14);
    kill_entity(night.first(EntityType::broodmother), {});
    night.tick();
    EXPECT_TRUE(std::holds_alternative<Relic>(night.choice().value().options.at(0)));

    night.jump_to(10min);
    EXPECT_GT(night.first(EntityType::broodmother).hp(), 2 * first_hp);
    EXPECT_EQ(night.entities().size(), 10'000U) << "she takes a spiderling's place";
}

TEST(HordeNight, AJoinerIsOwedRelicsOnlyForBroodmothersThatAreDead) {
    HordeNight night;
    const auto relics_of_joiner = [&night](PlayerId id) {
        night.commands = {AddPlayer{id}, Equip{id}};
        night.wait(100ms);
        return night.world.build_of(*night.world.find(id)).relic_list().size();
    };
    night.jump_to(5min);
    night.tick();
    EXPECT_EQ(relics_of_joiner(PlayerId{2}), 0U);
    kill_entity(night.first(EntityType::broodmother), {});
    EXPECT_EQ(relics_of_joiner(PlayerId{3}), 1U);
}

TEST(HordeNight, TheBroodmotherLaysNothingOnceTheRunIsOver) {
    HordeNight night;
    night.jump_to(5min);
    night.player().cocoon_left = tuning::cocoon_time;
    night.tick();
    const int spiders = night.living(EntityType::spider);
    night.wait(8s);
    EXPECT_EQ(night.living(EntityType::spider), spiders);
}

TEST(HordeNight, ARunThatStartsAfterTheDawnIsInDaylightButCannotBeWon) {
    HordeNight night(1, 31);
    EXPECT_TRUE(night.horde().dawned);
    night.player().cocoon_left = tuning::cocoon_time;
    night.tick();
    EXPECT_EQ(night.world.outcome, Outcome::lost);
}

TEST(HordeNight, DawnAtFifteenMinutesIsAWinThatPlayingOnCannotUndo) {
    HordeNight night;
    night.commands.emplace_back(GoOn{});
    night.jump_to(15min - 1s);
    EXPECT_EQ(night.world.outcome, Outcome::running);
    EXPECT_EQ(night.living(EntityType::broodmother), 0);
    night.jump_to(15min);
    EXPECT_EQ(night.world.outcome, Outcome::won);
    EXPECT_EQ(count_of_class(night.world, EntityClass::monster), 0);

    night.commands.emplace_back(GoOn{});
    night.wait(1s);
    EXPECT_EQ(night.world.outcome, Outcome::running);
    EXPECT_GT(night.entities().size(), 2000U);
    EXPECT_EQ(night.living(EntityType::broodmother), 1);
    night.player().cocoon_left = tuning::cocoon_time;
    night.tick();
    EXPECT_EQ(night.world.outcome, Outcome::won);
    EXPECT_FALSE(can_go_on(night.world));
}

TEST(HordeNight, DawnOnHardIsNotAWinOfTheCampaign) {
    Arena arena({.match = {.mode = Mode::horde, .difficulty = Difficulty::hard}});
    arena.world.state.elapsed = HordeState::dawn_time - 1;
    arena.tick();
    EXPECT_EQ(arena.world.outcome, Outcome::won);
    EXPECT_FALSE(arena.player().earned[Achievement::hard_won]);
}

TEST(HordeNight, AFixedPopulationHasNoLevelsVisitorsOrDawn) {
    Arena arena({.match = {.mode = Mode::horde, .practice = true, .population = 300}, .mode_spawns = true});
    arena.intents[0].fire = true;
    arena.world.state.elapsed = HordeState::dawn_time - to_ticks(10s);
    arena.wait(20s);
    EXPECT_GT(arena.count(EventKind::kill), 0);
    EXPECT_EQ(arena.world.outcome, Outcome::running);
    EXPECT_EQ(arena.world.match_state.horde()->progress + arena.count(EventKind::boss), 0);
}

} // namespace
} // namespace buckshot::sim
