// The shape of a campaign: its stages, waves, lives, difficulties and loot.

#include "server/match/match.hpp"
#include "server/sim/modes/campaign/companion.hpp"
#include "server/sim/modes/campaign/waves.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/server/sim/campaign.hpp"

#include <numeric>
#include <set>

namespace buckshot::sim {
namespace {

/// The spawns of a whole wave in which every monster is gone at once.
Events spawns_of_wave(const Outset& outset) {
    Campaign run(outset);
    run.wait_for(Stage::wave);
    run.wait_until([&] {
        for_each_monster(run.world, run.events, [](Self self) { self.vanish(); });
        return run.stage() == Stage::lull;
    });
    std::erase_if(run.events, [](const Event& event) { return event.kind != EventKind::spawn; });
    return run.events;
}

float weight_of_wave(const Outset& outset) {
    const Events spawns = spawns_of_wave(outset);
    return std::accumulate(spawns.begin(), spawns.end(), 0.0F,
                           [](float sum, const Event& spawn) { return sum + traits(spawn.species).weight; });
}

void fell_everyone(Campaign& run) {
    for (Player& player : run.world.players) {
        player.shield_left = 0;
        hurt(run.world, player, 10'000, {1, 0}, run.events);
    }
}

int levels_of(const Build& build) {
    return std::accumulate(build.values.begin(), build.values.end(), 0);
}

TEST(Arrival, ThePrinceIsWalkedAwayFromTheCarriageAndTheFirstSpidersComeFromTheRight) {
    Campaign run;
    EXPECT_EQ(run.position(), rules::carriage_place);
    run.intents[0] = {.move = {0, 1}, .fire = true};
    EXPECT_NEAR(run.wait_for(Stage::wave), 4, one_tick);
    EXPECT_EQ(run.position().y, rules::carriage_place.y);
    EXPECT_NEAR(run.position().x - rules::carriage_place.x, 500, 30);
    EXPECT_EQ(run.count(EventKind::shot) + run.count(EventKind::spawn), 0);

    run.intents[0] = {};
    run.wait(8s);
    EXPECT_GT(run.count(EventKind::spawn), 4);
    for (const Event& event : run.events) {
        EXPECT_TRUE(event.kind != EventKind::spawn || event.position.x > run.position().x + 200);
    }
}

TEST(Director, AnActIsThreeWavesOf45SecondsWithLullsOf12AndThenAnEgg) {
    Campaign run({.wave = 5});
    for (int wave = 5; wave <= 7; ++wave) {
        EXPECT_EQ(run.world.wave, wave);
        EXPECT_NEAR(run.wait_for(Stage::lull), 45, one_tick);
        EXPECT_NEAR(run.wait_until([&] { return run.stage() != Stage::lull; }), 12, one_tick);
    }
    EXPECT_EQ(run.stage(), Stage::egg);
    EXPECT_EQ(count_of_kind(run.world, MonsterKind::egg), 1);
}

TEST(Director, ALullHeals10HpAndGetsTheFallenUp) {
    Campaign run({.wave = 2, .players = 2, .practice = false});
    run.player(0).hp = 50;
    hurt(run.world, run.player(1), 1000, {1, 0}, run.events);
    run.skip_stage();
    EXPECT_EQ(run.player(0).hp, 60);
    EXPECT_TRUE(run.player(1).standing());
}

TEST(Director, NothingHuntsInALullAndTheSurvivorsComeBackAfterIt) {
    Campaign run({.wave = 2});
    run.wait(20s);
    const int survivors = count_of_kind(run.world, MonsterKind::spider);
    ASSERT_GT(survivors, 0);
    run.skip_stage();
    run.wait(11s);
    EXPECT_EQ(count_of_role(run.world, Role::monster), 0);
    run.wait_for(Stage::wave);
    EXPECT_EQ(count_of_kind(run.world, MonsterKind::spider), survivors);
}

TEST(Director, MoreComeLaterAndOfMoreKinds) {
    EXPECT_GT(weight_of_wave({.wave = 14}), 2.5F * weight_of_wave({.wave = 1}));
    const auto kinds_in = [](int wave) {
        std::set<MonsterKind> kinds;
        for (const Event& spawn : spawns_of_wave({.wave = wave})) {
            kinds.insert(spawn.species);
        }
        return kinds.size();
    };
    EXPECT_EQ(kinds_in(1), 1U);
    EXPECT_GE(kinds_in(19), 9U);
}

TEST(Director, EachKindComesInTheWaveOfItsDebut) {
    for (const MonsterTraits& row : monster_kinds) {
        if (row.debut > 0) {
            ASSERT_NE(row.debut % waves_per_act, 0) << row.id;
            EXPECT_GT(std::ranges::count(spawns_of_wave({.wave = row.debut}), row.kind, &Event::species), 0)
                << row.id;
        }
    }
}

TEST(Director, MoreComeForALargerCrewAndOnAHarderDifficulty) {
    const float usual = weight_of_wave({.wave = 6});
    EXPECT_GT(weight_of_wave({.wave = 6, .players = 4}), 2.5F * usual);
    EXPECT_LT(weight_of_wave({.wave = 6, .difficulty = Difficulty::easy}), usual);
    EXPECT_GT(weight_of_wave({.wave = 6, .difficulty = Difficulty::hard}), usual);
}

TEST(Director, ABiteHurtsMoreOnAHarderDifficulty) {
    const auto harm_on = [](Difficulty difficulty) {
        Campaign run({.difficulty = difficulty, .practice = false});
        hurt(run.world, run.player(), 10, {1, 0}, run.events);
        return rules::player_hp - run.player().hp;
    };
    EXPECT_LT(harm_on(Difficulty::easy), harm_on(Difficulty::normal));
    EXPECT_LT(harm_on(Difficulty::normal), harm_on(Difficulty::hard));
}

TEST(Director, TheWeightOfTheLivingReachesTheLimitAndStaysWithinIt) {
    Campaign run({.wave = 3});
    float fullest = 0;
    run.wait_until([&] {
        fullest = std::max(fullest, weight_alive(run.world) / weight_limit(run.world));
        return run.world.situation.ticks_left == 1;
    });
    EXPECT_GT(fullest, 0.7F);
    EXPECT_LE(fullest, 1);
}

TEST(Director, EachKindAddsItsOwnWeightAndNoMore) {
    for (const MonsterTraits& row : monster_kinds) {
        if (row.debut > 0) {
            Arena arena;
            arena.add(row.kind, {300, 0});
            EXPECT_FLOAT_EQ(weight_alive(arena.world), row.weight) << row.id;
        }
    }
}

TEST(Director, ALullEndsALineOfNegativesAndGivesItNoFreshStart) {
    Campaign run({.wave = 2});
    run.add(MonsterKind::negative, {300, 0});
    run.add(MonsterKind::stalker, {-300, 0});
    run.skip_stage();
    run.skip_stage();
    EXPECT_EQ(run.living(MonsterKind::stalker), 1);
    EXPECT_EQ(run.living(MonsterKind::negative), 0);
}

TEST(Director, NothingIsSoldInATickThatEndsOutsideTheLull) {
    for (const bool time_is_up : {true, false}) {
        Campaign run({.wave = 3, .players = 2});
        run.skip_stage();
        run.player().coins = 50;
        run.buy(Ware::done);
        run.world.situation.ticks_left = time_is_up ? 1 : lull_time;
        run.player(1).order = Order{Ware::done, run.player(1).orders};
        run.buy(Ware::recovery);
        EXPECT_EQ(run.stage() == Stage::lull, !time_is_up);
        EXPECT_EQ(run.player().coins < 50, !time_is_up);
    }
}

TEST(Director, WalkersGetFasterWithTimeAloneButStayUnder190) {
    const auto speed_of = [](int wave, Marking marking) {
        Campaign run({.wave = wave});
        run.tick();
        return walking_speed(run.world, MonsterKind::spider, {.variant = static_cast<std::uint8_t>(marking)});
    };
    EXPECT_GT(speed_of(19, Marking::blue), speed_of(2, Marking::blue) + 20);
    EXPECT_FLOAT_EQ(speed_of(2, Marking::green), 0.7F * speed_of(2, Marking::blue));
    EXPECT_FLOAT_EQ(speed_of(2, Marking::red), 1.4F * speed_of(2, Marking::blue));
    Campaign last({.wave = last_campaign_wave});
    last.tick();
    for (const MonsterTraits& row : monster_kinds) {
        EXPECT_LT(walking_speed(last.world, row.kind, {.variant = static_cast<std::uint8_t>(Marking::red)}),
                  190);
    }
}

TEST(Director, SpidersCarryAllThreeMarkingsAndALargeOneHas8HpAndIsKnockedBack) {
    Campaign run({.wave = 7});
    std::set<int> markings;
    for (int spider = 0; spider < 40; ++spider) {
        markings.insert(spawn_monster(run.world, MonsterKind::spider, {}, run.events).guise().variant);
    }
    EXPECT_EQ(markings, (std::set{1, 2, 3}));

    Campaign duel;
    duel.world.situation.stage = Stage::endless;
    duel.add_target(MonsterKind::large, {100, 0});
    EXPECT_EQ(duel.monsters().hp[0], 8);
    duel.fire_one_pellet();
    EXPECT_EQ(duel.monsters().hp[0], 7);
    EXPECT_GT(duel.monsters().position[0].x, duel.position().x + 103);
}

TEST(Director, SpidersComeInPacksRingsLinesAndWalls) {
    std::map<Tick, std::vector<Vec2>> groups;
    for (const Event& spawn : spawns_of_wave({.wave = 7, .players = 1, .seed = 2})) {
        groups[spawn.tick].push_back(spawn.position - centre);
    }
    for (const Event& spawn : spawns_of_wave({.wave = 2, .seed = 3})) {
        groups[-spawn.tick].push_back(spawn.position - centre);
    }
    std::set<std::string> shapes;
    for (const auto& [tick, places] : groups) {
        if (places.size() < 4) {
            continue;
        }
        const Vec2 step = normalized(places[1] - places[0]);
        const bool straight = dot(step, normalized(places.back() - places[0])) > 0.999F;
        const bool inward = std::abs(dot(step, normalized(places[0]))) > 0.99F;
        if (straight) {
            shapes.insert(inward ? "line" : "wall");
        } else {
            shapes.insert(distance(places[0], places[places.size() / 2]) > 500 ? "ring" : "pack");
        }
    }
    EXPECT_EQ(shapes, (std::set<std::string>{"line", "pack", "ring", "wall"}));
}

TEST(Lives, OneIsSpentWhenEveryoneIsDownAndAllGetUp) {
    Campaign run({.wave = 2, .players = 2, .practice = false});
    hurt(run.world, run.player(0), 10'000, {1, 0}, run.events);
    run.wait(2s);
    EXPECT_EQ(run.world.situation.lives, 3);
    fell_everyone(run);
    run.wait(2s);
    EXPECT_EQ(run.world.situation.lives, 2);
    for (const Player& player : run.world.players) {
        EXPECT_TRUE(player.standing());
        EXPECT_EQ(player.hp, 100);
    }
}

TEST(Lives, LosingTheThirdEndsTheRun) {
    Campaign run({.wave = 2, .practice = false});
    for (int life = 0; life < 3; ++life) {
        EXPECT_EQ(run.world.outcome, Outcome::running);
        fell_everyone(run);
        run.wait(2s);
    }
    EXPECT_EQ(run.world.outcome, Outcome::lost);
    EXPECT_EQ(run.world.situation.downfall, Downfall::no_lives);
}

TEST(Lives, EachFallCostsOneEvenIfANewcomerCutTheLastOneShort) {
    Campaign run({.wave = 2, .practice = false});
    fell_everyone(run);
    run.wait(500ms);
    drop_in(run.world, PlayerId{2}, run.events);
    run.wait(1500ms);
    EXPECT_TRUE(run.player(0).standing());
    fell_everyone(run);
    run.wait(2s);
    EXPECT_EQ(run.world.situation.lives, 1);
}

TEST(Lives, RunningInCirclesLosesThemAllInTheFirstTwoActs) {
    for (const float radius : {150.0F, 400.0F, 800.0F, 1000.0F}) {
        Campaign run({.practice = false});
        while (run.world.outcome == Outcome::running && run.world.tick < to_ticks(10min)) {
            const Vec2 outward = normalized(run.position() - centre);
            const float too_near = std::clamp((radius - distance(run.position(), centre)) / 50, -2.0F, 2.0F);
            run.intents[0].move = normalized(perpendicular(outward) + outward * too_near);
            run.tick();
        }
        EXPECT_EQ(run.world.outcome, Outcome::lost) << radius;
        EXPECT_LE(run.world.wave, 2 * waves_per_act) << radius;
    }
}

TEST(Loot, MonstersDropEveryItemAndCoinsMostOften) {
    Campaign run({.wave = 2});
    for (int kill = 0; kill < 1500; ++kill) {
        slay(spawn_monster(run.world, MonsterKind::large, {100, 100}, run.events), {});
    }
    ByEnum<Item, int> dropped;
    for_each_monster(run.world, run.events, [&](Self self) {
        dropped[static_cast<Item>(self.guise().variant)] += self.kind() == MonsterKind::pickup ? 1 : 0;
    });
    EXPECT_GT(std::ranges::min(dropped.values), 0);
    EXPECT_EQ(std::ranges::max(dropped.values), dropped[Item::coin]);
}

TEST(CatchUp, ALateJoinerGetsUpgradesForWhatTheTeamHasFoundAndAStallInALull) {
    Campaign run({.wave = 10});
    run.skip_stage();
    drop_in(run.world, PlayerId{2}, run.events);
    EXPECT_GE(levels_of(run.world.body(run.player(1)).gear.build), 8);
    EXPECT_TRUE(run.player(1).stall.has_value());

    Campaign early;
    drop_in(early.world, PlayerId{2}, early.events);
    EXPECT_EQ(levels_of(early.world.body(early.player(1)).gear.build), 0);
}

TEST(Director, BeatingTheHydraFreesTheRabbitAndBeatingTheQueenWins) {
    for (const int wave : {8, 12, 20}) {
        Campaign run({.wave = wave});
        run.wait_for(Stage::boss);
        run.wait_until([&] {
            for_each_monster(run.world, run.events, [](Self self) {
                if (self.traits().role == Role::boss) {
                    slay(self, {});
                }
            });
            return run.stage() == Stage::lull || run.world.outcome != Outcome::running;
        });
        EXPECT_EQ(companion_of(run.world), wave < 12 ? Companion::unmet : Companion::alive);
        EXPECT_EQ(run.world.outcome, wave == 20 ? Outcome::won : Outcome::running);
    }
}

TEST(Director, AWinTellsWhetherTheCompanionLivedToSeeIt) {
    for (const bool dies : {false, true}) {
        Campaign run({.wave = last_campaign_wave});
        run.wait_for(Stage::boss);
        run.wait_until([&] {
            for_each_monster(run.world, run.events, [dies](Self self) {
                if (self.traits().role == Role::boss || (dies && self.kind() == MonsterKind::rabbit)) {
                    self.vanish();
                }
            });
            return run.world.outcome == Outcome::won;
        });
        EXPECT_EQ(run.world.situation.won_without_companion, dies);
    }
}

struct BotsInPractice : testing::TestWithParam<int> {};

INSTANTIATE_TEST_SUITE_P(Crews, BotsInPractice, testing::Values(1, 4));

TEST_P(BotsInPractice, MeetEveryMonsterAndBeatEveryBoss) {
    host::Roster roster(rules::max_players, GetParam());
    host::Match match({.mode = Mode::campaign, .seed = 1, .practice = true});
    match.start_run(roster);
    for (std::vector<PlayerInput> inputs; match.phase() == Phase::playing; inputs.clear()) {
        match.tick(roster, inputs);
        ASSERT_LT(match.world()->tick, to_ticks(40min));
    }
    EXPECT_EQ(match.world()->outcome, Outcome::won);
    EXPECT_EQ(match.totals().bosses_beaten.count(), act_bosses.size());
    for (const MonsterTraits& row : monster_kinds) {
        EXPECT_TRUE(row.debut == 0 || match.totals().monsters_seen[static_cast<std::size_t>(row.kind)])
            << row.id;
    }
}

TEST(Director, AGroupThatWasPlannedForALargeCrewStillComesToTheOneWhoStays) {
    Campaign run({.wave = 2});
    Waves waves{.next = Waves::Group{MonsterKind::large, 100}};
    for (Ticks left = to_ticks(15s); left > 0; --left) {
        waves.advance(run.world, run.events);
    }
    EXPECT_GT(run.living(MonsterKind::large), 0);
    EXPECT_LE(weight_alive(run.world), weight_limit(run.world));
}

TEST(Director, NeitherFireNorAnEggsImpatienceScoresOnceTheRunIsLost) {
    Campaign run({.wave = waves_per_act, .practice = false});
    run.add(MonsterKind::large, {300, 0});
    run.world.scene.ailments[run.world.last_monster] = {to_ticks(3s), 100, run.player().id};
    run.world.situation.lives = 1;
    hurt(run.world, run.player(), 1000, {1, 0}, run.events);
    run.wait(45s);
    EXPECT_EQ(run.world.outcome, Outcome::lost);
    EXPECT_EQ(run.world.score, 0);
    EXPECT_EQ(run.count(EventKind::kill) + run.count(EventKind::boss), 0);
}

} // namespace
} // namespace buckshot::sim
