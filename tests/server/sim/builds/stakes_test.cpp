// What outlasts a wave: relics from bosses, peril, the daily hunt, the loop and unlocks.

#include "server/sim/entities/pickup.hpp"
#include "server/sim/modes/campaign/checkpoint.hpp"
#include "server/sim/modes/campaign/waves.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/campaign.hpp"

#include <set>

namespace buckshot::sim {
namespace {

Campaign campaign_with(Stakes stakes, int wave) {
    Campaign run;
    run.world = begin_run({.mode = Mode::campaign, .practice = true, .first_wave = wave, .stakes = stakes}, 1,
                          std::array{PlayerId{1}});
    return run;
}

void beat_boss(Campaign& run) {
    run.wait_for(CampaignPhase::egg);
    for_each_entity(run.world, run.events, [](EntityRef self) { self.despawn(); });
    run.world.match_state.campaign()->phase = CampaignPhase::boss;
    run.wait(4s);
}

/// A figure from a run at some peril, which is larger when the run is harder.
struct PerilRule {
    int wave;
    float (*hardness)(Campaign&);
};

constexpr std::array<PerilRule, max_peril> peril_rules{{
    {3,
     [](Campaign& run) {
         run.wait(20s);
         return static_cast<float>(run.count(EventKind::elite));
     }},
    {2,
     [](Campaign& run) {
         run.skip_phase();
         return static_cast<float>(*run.player().stall->prices[Ware::first_offer]);
     }},
    {2, [](Campaign& run) { return run.world.speed_bonus; }},
    {2,
     [](Campaign& run) {
         run.player().hp = 50;
         drop_item(run.world, Item::berry, run.position(), run.events);
         return run.damage_in(200ms);
     }},
    {2,
     [](Campaign& run) {
         run.player().hp = 50;
         run.skip_phase();
         return -run.player().hp;
     }},
    {4,
     [](Campaign& run) {
         return static_cast<float>(
             spawn(run.world, EntityType::cannoneer, centre, Entrance::instant, run.events).hp());
     }},
    {2, [](Campaign& run) { return -static_cast<float>(run.world.match_state.campaign()->lives); }},
    {2, [](Campaign& run) { return cost_limit(run.world); }},
    {2, [](Campaign& run) { return run.world.damage_scale; }},
    {2, [](Campaign& run) { return -static_cast<float>(run.world.match_state.campaign()->lives); }},
}};

TEST(Peril, EachLevelAddsItsRuleAndKeepsTheOthers) {
    for (int peril = 1; peril <= max_peril; ++peril) {
        const auto hardness_at = [&rule = peril_rules.at(peril - 1)](int level) {
            Campaign run = campaign_with({level}, rule.wave);
            return rule.hardness(run);
        };
        EXPECT_GT(hardness_at(peril), hardness_at(peril - 1)) << def(static_cast<Twist>(peril - 1)).title;
        EXPECT_EQ(std::ssize(Stakes{peril}.twists()), peril);
    }
    EXPECT_EQ(campaign_with({max_peril}, 1).world.match_state.campaign()->lives, 1);
}

TEST(DailyHunt, GoesByTheUtcDate) {
    using namespace std::chrono;
    const sys_days new_year{2027y / January / 1};
    EXPECT_EQ(to_string(day_of(new_year + 23h + 59min)), "2027-01-01");
    EXPECT_EQ(to_string(day_of(new_year - 1s)), "2026-12-31");
}

TEST(DailyHunt, AYearHasEveryLoadoutAndTwistAndNoSeedTwice) {
    std::set<Seed> seeds;
    std::set<std::pair<Hunter, Gun>> loadouts;
    std::set<Twist> twists;
    for (std::uint16_t day = 20819; day < 20819 + 365; ++day) {
        const DailyHunt hunt = daily_hunt(Day{day});
        seeds.insert(hunt.seed);
        loadouts.emplace(hunt.loadout.hunter, hunt.loadout.gun);
        twists.insert(hunt.twists.begin(), hunt.twists.end());
        EXPECT_NE(hunt.twists[0], hunt.twists[1]);
    }
    EXPECT_EQ(std::tuple(seeds.size(), loadouts.size(), twists.size()),
              std::tuple(365U, 36U, enum_count<Twist> - 1));
}

Campaign daily_with(Twist twist) {
    std::uint16_t day = 0;
    while (daily_hunt(Day{day}).twists[1] != twist) {
        ++day;
    }
    Campaign run = campaign_with({.daily = Day{day}}, 1);
    run.commands.emplace_back(Equip{run.player().id});
    run.tick();
    return run;
}

TEST(DailyHunt, ItsOwnTwistsApply) {
    EXPECT_EQ(def(daily_with(Twist::heirloom).status().build.relic_list().at(0)).kind, RelicKind::plain);
    EXPECT_EQ(def(daily_with(Twist::bad_penny).status().build.relic_list().at(0)).kind, RelicKind::cursed);
    EXPECT_EQ(daily_with(Twist::sharp_shot).world.base_stats.pierce, 2);
    const auto drops = [](Twist twist) {
        Campaign run = daily_with(twist);
        for (int nth = 0; nth < 1000; ++nth) {
            kill_entity(spawn(run.world, EntityType::spider, {}, Entrance::burrow, run.events), {});
        }
        return run.living(EntityType::pickup);
    };
    EXPECT_GT(drops(Twist::windfall), 1.2 * drops(Twist::sharp_shot));
}

TEST(BossRelic, IsAChoiceOfThreeThatASaveKeepsAndThatWaitsIntoTheNextWave) {
    Campaign run({.wave = 4});
    beat_boss(run);
    const Choice choice = run.player().rewards.choice.value();
    EXPECT_EQ(choice.options.size(), 3U);

    Campaign resumed({.wave = 2, .seed = 2});
    resumed.commands.emplace_back(RestorePlayer{resumed.player().id, save_player(run.world, run.player())});
    resumed.tick();
    EXPECT_EQ(resumed.player().rewards.choice, choice);

    run.skip_phase();
    run.commands.emplace_back(MakePick{run.player().id, {choice.serial, 1}});
    run.wait(1s);
    EXPECT_EQ(run.status().build.relic_list(), std::vector{std::get<Relic>(choice.options[1])});
    EXPECT_FALSE(run.player().rewards.choice);
}

TEST(BossRelic, ALateStartHasOneForEachBossThatWasMissed) {
    Campaign run({.wave = 13});
    run.commands.emplace_back(Equip{run.player().id});
    run.tick();
    EXPECT_EQ(run.status().build.relic_list().size(), 3U);
}

TEST(BossRelic, SomeoneWhoComesBackHasOneForEachBossToo) {
    Campaign run({.wave = 13});
    Checkpoint::SavedPlayer saved{.coins_found = 100};
    saved.build.relics[Relic::imp] = true;
    run.commands.emplace_back(RestorePlayer{run.player().id, saved});
    run.tick();
    EXPECT_EQ(run.status().build.relic_list().size(), 3U);
    EXPECT_TRUE(run.status().build.relics[Relic::imp]);
}

TEST(Lull, HasNoClockSoNoSkillWorksInIt) {
    Campaign run({.wave = 2});
    run.skip_phase();
    run.intents[0].skill = true;
    run.wait(1s);
    EXPECT_EQ(run.count(EventKind::skill), 0);
    run.skip_phase();
    run.tick();
    EXPECT_EQ(run.count(EventKind::skill), 1);
}

TEST(Loop, ResumesItsFirstWaveWithoutTheArrival) {
    const Checkpoint point{.in_lull = false, .loop = 1};
    EXPECT_EQ(Arena({.match = MatchSettings{}.resuming(point)}).world.match_state.phase(),
              CampaignPhase::wave);
}

TEST(Loop, AWonCampaignBeginsAgainWithTheSameBuildAndIsHarderEachTime) {
    Campaign run({.wave = last_campaign_wave});
    const Build build = run.status().build;
    float damage_scale = Campaign({.wave = 1}).world.damage_scale;
    for (const int loop : {1, 2}) {
        beat_boss(run);
        ASSERT_EQ(run.world.outcome, Outcome::won);
        run.commands.emplace_back(GoOn{});
        run.wait(10s);
        EXPECT_EQ(std::tuple(run.world.outcome, run.world.wave, make_checkpoint(run.world).loop),
                  std::tuple(Outcome::running, 1, loop));
        EXPECT_EQ(run.world.terrain.level().layout, layout_of_act(0));
        EXPECT_EQ(run.status().build.upgrades, build.upgrades);
        EXPECT_GT(run.world.damage_scale, 1.5 * damage_scale);
        EXPECT_GT(count_of_class(run.world, EntityClass::monster), 30);
        damage_scale = run.world.damage_scale;
        run.world.wave = last_campaign_wave;
        run.world.match_state.campaign()->phase = CampaignPhase::egg;
    }
}

TEST(Unlocks, TwoHuntersAndTwoGunsAreOpenAndTheFirstKillOpensAThirdGun) {
    const auto open = [](const auto& all, const Achievements& earned) {
        return std::ranges::count_if(all, [&](auto each) { return is_unlocked(each, earned); });
    };
    Achievements earned;
    EXPECT_EQ(open(enum_values<Hunter>(), earned), 2);
    EXPECT_EQ(open(enum_values<Gun>(), earned), 2);
    earned[Achievement::first_blood] = true;
    EXPECT_EQ(open(enum_values<Gun>(), earned), 3);
    earned.values.fill(true);
    EXPECT_EQ(open(enum_values<Hunter>(), earned) + open(enum_values<Gun>(), earned), 12);
    EXPECT_EQ(locked_relics(earned), Relics{});
    for (const Achievement achievement : enum_values<Achievement>()) {
        EXPECT_EQ(key_to(reward_of(achievement)), achievement);
    }
}

} // namespace
} // namespace buckshot::sim
