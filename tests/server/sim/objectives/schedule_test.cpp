// Which waves have an objective, and when it appears.

#include "tests/server/sim/objectives/objective_run.hpp"

#include <set>

namespace buckshot::sim {
namespace {

constexpr Seed schedule_seeds = 500;

std::vector<Objective> objectives_in_run(Seed seed) {
    std::vector<Objective> all;
    for (int wave = 1; wave <= last_campaign_wave; ++wave) {
        if (const std::optional<Objective> objective = objective_of(seed, wave)) {
            all.push_back(*objective);
        }
    }
    return all;
}

TEST(ObjectiveSchedule, TwoWavesOfEachActHaveOneButNeverTheFirstWaveOrABoss) {
    std::set<int> plain_waves;
    for (Seed seed = 0; seed < schedule_seeds; ++seed) {
        std::array<int, act_count> in_act{};
        for (int wave = 1; wave <= last_campaign_wave; ++wave) {
            if (objective_of(seed, wave)) {
                ASSERT_TRUE(wave != 1 && !is_boss_wave(wave)) << seed;
                ++in_act.at(static_cast<std::size_t>(act_of(wave)));
            } else if (!is_boss_wave(wave)) {
                plain_waves.insert(wave);
            }
        }
        ASSERT_EQ(in_act, (std::array{2, 2, 2, 2, 2})) << seed;
    }
    EXPECT_EQ(plain_waves, (std::set{1, 5, 6, 7, 9, 10, 11, 13, 14, 15, 17, 18, 19}));
}

TEST(ObjectiveSchedule, ARunMeetsAllSixBeforeAnyComesAgainAndNoneTwiceInARow) {
    std::set<Objective> openers;
    for (Seed seed = 0; seed < schedule_seeds; ++seed) {
        const std::vector<Objective> all = objectives_in_run(seed);
        ASSERT_EQ(std::ranges::adjacent_find(all), all.end()) << seed;
        ASSERT_EQ(std::set(all.begin(), all.begin() + 6).size(), 6U) << seed;
        openers.insert(all.front());
    }
    EXPECT_EQ(openers.size(), 6U);
}

TEST(ObjectiveSchedule, TheObjectiveAndOneShrineAppearOnceTheWaveIsUnderWay) {
    Campaign run({.wave = 2});
    run.wait(tick_duration * objective_delay);
    EXPECT_EQ(run.world.match_state.active_objective(), nullptr);
    EXPECT_EQ(run.living(EntityType::shrine), 0);
    run.tick();
    ASSERT_NE(run.world.match_state.active_objective(), nullptr);
    EXPECT_EQ(run.world.match_state.active_objective()->objective, objective_of(run.world.seed, 2));
    EXPECT_EQ(run.living(EntityType::shrine), 1);
}

TEST(ObjectiveSchedule, TheFirstWaveIsPlainSurvival) {
    Campaign run;
    run.wait_for(CampaignPhase::wave);
    EXPECT_EQ(run.world.match_state.campaign()->ticks_left, campaign_wave_time);
    run.wait(tick_duration * objective_delay + 1s);
    EXPECT_EQ(count_of_class(run.world, EntityClass::fixture), 0);
    run.skip_phase();
    EXPECT_TRUE(run.world.objectives.empty());
    EXPECT_EQ(run.count(EventKind::objective_done) + run.count(EventKind::objective_failed), 0);
}

} // namespace
} // namespace buckshot::sim
