// The rules that all six objectives share.

#include "server/match/match.hpp"
#include "server/sim/modes/campaign/checkpoint.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/server/sim/objectives/objective_run.hpp"

namespace buckshot::sim {
namespace {

struct EveryObjective : testing::TestWithParam<Objective> {
    /// Checks that a lull on flat ground has nothing left of the objective but its result.
    static void expect_cleared_away(ObjectiveRun& run, bool done) {
        EXPECT_EQ(run.world.objectives, (std::vector<ObjectiveResult>{{GetParam(), done}}));
        EXPECT_EQ(run.shown().status, done ? ObjectiveStatus::done : ObjectiveStatus::failed);
        EXPECT_EQ(run.count(EventKind::objective_done), done ? 1 : 0);
        EXPECT_EQ(run.count(EventKind::objective_failed), done ? 0 : 1);
        EXPECT_TRUE(run.shown().markers.empty());
        run.advance(1s);
        EXPECT_EQ(run.entities().size(), 0U);
        EXPECT_EQ(run.world.terrain.changes().size(), 0U);
        for (const Player& player : run.world.players) {
            EXPECT_EQ(run.world.predicted(player).status.carry, Carry::none);
        }
    }
};

INSTANTIATE_TEST_SUITE_P(Six, EveryObjective, testing::ValuesIn(enum_values<Objective>()),
                         [](const auto& each) { return std::string(def(each.param).id); });

TEST_P(EveryObjective, OnePlayerCanDoItWhichEndsTheWaveEarly) {
    ObjectiveRun run({GetParam()});
    EXPECT_EQ(run.shown().progress, 0);
    run.work_until();
    ASSERT_EQ(run.shown().status, ObjectiveStatus::done);
    const Tick done_at = run.world.tick;
    run.advance_to_lull();
    EXPECT_LE(run.world.tick - done_at, to_ticks(3s));
    EXPECT_LT(run.world.tick + objective_delay, objective_wave_time);
    expect_cleared_away(run, true);
}

TEST_P(EveryObjective, SuccessPaysEveryoneOnceIncludingWhoeverJoinedMidway) {
    ObjectiveRun run({GetParam(), 2});
    run.work_until(1);
    run.commands.emplace_back(AddPlayer{PlayerId{3}});
    run.advance();
    ASSERT_TRUE(run.is_active());
    for (Player& player : run.world.players) {
        player.coins = 0;
    }
    run.work_until();
    run.advance(tick_duration * (run.state().ticks_left - 1));
    ASSERT_EQ(run.world.players.size(), 3U);
    for (const Player& player : run.world.players) {
        EXPECT_EQ(player.coins, objective_reward(run.world.wave));
    }
}

TEST_P(EveryObjective, IgnoringItLosesOnlyTheReward) {
    Campaign plain({.wave = 2});
    plain.player().coins = 0;
    plain.skip_phase();

    ObjectiveRun run({.objective = GetParam(), .practice = false});
    run.player().coins = 0;
    run.advance_to_lull();
    // Only a rescue can fail before its time is up.
    EXPECT_LE(run.world.tick + objective_delay, objective_wave_time);
    EXPECT_EQ(run.world.tick + objective_delay < objective_wave_time, GetParam() == Objective::rescue);
    EXPECT_EQ(run.player().coins, plain.player().coins);
    EXPECT_EQ(run.count(EventKind::player_hurt), 0);
    EXPECT_EQ(run.state().lives, MatchState::max_lives);
    expect_cleared_away(run, false);
    run.skip_phase();
    EXPECT_EQ(run.phase(), CampaignPhase::wave);
    EXPECT_FALSE(run.state().objective.has_value());
}

TEST_P(EveryObjective, RunningOutOfTimeMidwayClearsItAway) {
    ObjectiveRun run({GetParam()});
    run.work_until(1);
    run.skip_phase();
    expect_cleared_away(run, false);
}

TEST_P(EveryObjective, ItWaitsThroughATeamWipeAndCanStillBeDone) {
    ObjectiveRun run({.objective = GetParam(), .players = 2, .practice = false});
    run.work_until(1);
    run.world.state.pellets.clear();
    run.world.state.status_effects.clear();
    const int progress = run.shown().progress;
    for (Player& player : run.world.players) {
        damage_player(run.world, player, 10'000, {1, 0}, FoeAttack{}, run.events);
    }
    const Ticks ticks_left = run.state().ticks_left;
    run.wait_until([&] { return run.player().alive(); });
    EXPECT_EQ(run.state().ticks_left, ticks_left);
    run.advance();
    EXPECT_LE(std::abs(run.shown().progress - progress), run.shown().goal / ObjectiveState::percent);
    run.work_until();
    EXPECT_EQ(run.shown().status, ObjectiveStatus::done);
}

TEST_P(EveryObjective, TheWaveEndsEvenIfEveryoneHasLeft) {
    ObjectiveRun run({GetParam()});
    run.work_until(1);
    run.commands.emplace_back(RemovePlayer{run.player().id});
    run.state().ticks_left = to_ticks(2s);
    run.advance_to_lull();
    expect_cleared_away(run, false);
}

TEST_P(EveryObjective, ASaveKeepsItsResultOnlyOnceTheWaveIsOver) {
    ObjectiveRun run({GetParam()});
    EXPECT_TRUE(make_checkpoint(run.world).objectives.empty());
    run.skip_phase();
    const Checkpoint point = make_checkpoint(run.world);
    EXPECT_EQ(point.objectives, (std::vector<ObjectiveResult>{{GetParam(), false}}));
    EXPECT_TRUE(point.terrain.empty());
}

/// Whether one bot does the objective in the first wave of a seed's run that has it.
bool bot_does_objective(Objective objective, Seed seed) {
    int wave = 1;
    while (objective_of(seed, wave) != objective) {
        ++wave;
    }
    server::Roster roster(tuning::max_players, 1);
    server::Match match({.mode = Mode::campaign, .seed = seed, .practice = true, .first_wave = wave});
    match.start_run(roster);
    const World& world = *match.world();
    for (std::vector<PlayerCmd> cmds; world.match_state.phase() == CampaignPhase::wave; cmds.clear()) {
        match.tick(roster, cmds);
    }
    return world.objectives == std::vector<ObjectiveResult>{{objective, true}};
}

TEST_P(EveryObjective, ABotInPracticeDoesItOnAGeneratedLevel) {
    EXPECT_TRUE(bot_does_objective(GetParam(), 1) || bot_does_objective(GetParam(), 2));
}

} // namespace
} // namespace buckshot::sim
