// Peril, the daily hunt, typed seeds, and runs that go on after a win.

#include "client/ui/clipboard/clipboard.hpp"
#include "tests/e2e/client/progress/progress_fixture.hpp"

namespace buckshot::app {
namespace {

constexpr Day new_year{20819};

TEST_F(Progress, PerilIsShutUntilAWinOnHardAndThenShowsItsRules) {
    client.choose("campaign");
    client.choose("peril");
    EXPECT_TRUE(client.shows("Win on hard"));
    stored().unlock(Achievement::hard_won, "2027-01-01");
    stored().note_peril_won(max_peril - 1);
    client.choose("peril");
    for (const Twist twist : Stakes{max_peril}.twists()) {
        EXPECT_TRUE(client.shows(std::string(def(twist).description)));
    }
    check_screen("peril");
    client.choose("begin");
    client.wait_for_play();
    EXPECT_EQ(client.view().stakes, Stakes{max_peril});
    EXPECT_EQ(client.view().difficulty, Difficulty::hard);
}

TEST_F(Progress, AWinOpensTheNextPerilAndItsLoopKeepsOneRow) {
    const profile::LeaderboardId board{.mode = "campaign", .peril = 2};
    play_on_server({.mode = Mode::campaign, .stakes = {2}});
    end_run(Outcome::won, 5000);
    EXPECT_EQ(stored().highest_open_peril(), 3);
    client.wait_for("house of cards");
    client.app->screens().stack().close();
    client.wait(1100ms);
    EXPECT_TRUE(client.shows("on peril 2"));
    check_screen("victory");
    client.choose("go_on");
    client.wait_for("The campaign loops");
    client.choose("restart");
    client.wait_for_play();
    client.wait(200ms);
    EXPECT_EQ(loop_of(client.view()), 1);

    end_run(Outcome::lost, 7000);
    const profile::HighScores rows = stored().scores(board);
    ASSERT_EQ(rows.size(), 1U);
    EXPECT_EQ(rows[0].score, 7000U);
    EXPECT_EQ(rows[0].loop, 1);
    EXPECT_TRUE(rows[0].won);
    client.choose("high_scores");
    for (const char* const words : {"PERIL 2", "LOOP 1", "prince, double"}) {
        EXPECT_TRUE(client.shows(words));
    }
    check_screen("scores");
}

TEST_F(Progress, JoiningALoopOpensNoPeril) {
    play_on_server({.mode = Mode::campaign, .stakes = {9}});
    world().match_state.campaign()->loop = 1;
    end_run(Outcome::lost, 500);
    EXPECT_EQ(stored().highest_open_peril(), 0);
}

TEST_F(Progress, TheDawnHasItsOwnPanelAndCanBePlayedPastOnce) {
    play_on_server({.mode = Mode::horde});
    world().score = 5000;
    world().state.elapsed = HordeState::dawn_time - 2;
    client.wait_for_game_over();
    EXPECT_TRUE(client.shows("The sun is up"));
    check_screen("dawn");
    client.choose("go_on");
    client.wait_for("plays on");
    client.choose("restart");
    client.wait_for_play();
    client.wait(2s);
    world().score = 6000;
    world().players.front().out = true;
    client.wait_for_game_over();
    EXPECT_TRUE(client.shows("held out 0:0"));
    EXPECT_FALSE(client.shows("PLAY ON"));
    const profile::HighScores rows = stored().scores({"horde"});
    ASSERT_EQ(rows.size(), 1U);
    EXPECT_GE(rows[0].score, 6000U);
    EXPECT_TRUE(rows[0].won);
}

TEST_F(Progress, TheDailyHuntBeginsFromTheTitleWithItsOwnHunter) {
    sessions().set_calendar([] { return new_year; });
    const DailyHunt hunt = daily_hunt(new_year);
    client.choose("daily");
    for (const std::string_view words :
         {std::string_view("2027-01-01"), def(hunt.loadout.hunter).title, def(hunt.loadout.gun).title,
          def(hunt.twists[0]).title, def(hunt.twists[1]).title}) {
        EXPECT_TRUE(client.shows(std::string(words)));
    }
    check_screen("daily");
    client.choose("begin");
    wait_for_loadout(hunt.loadout);
    client.wait_for_play();
    EXPECT_EQ(client.view().seed, hunt.seed);
}

TEST_F(Progress, ADailyHuntCountsWithALockedHunterAndCopiesAsALine) {
    Day day = new_year;
    while (!key_to(daily_hunt(day).loadout.hunter)) {
        day = static_cast<Day>(static_cast<int>(day) + 1);
    }
    serve_dedicated({.mode = Mode::campaign, .stakes = {.daily = day}});
    dedicated->match().set_calendar([day] { return day; });
    client.restart({"--connect", address(), "--start"});
    client.wait_for_play();
    client.wait(200ms);
    end_run(Outcome::lost, 1234);
    EXPECT_EQ(stored().scores({.mode = "campaign", .daily = true}).at(0).date, to_string(day));
    client.choose("copy");
    const Loadout loadout = daily_hunt(day).loadout;
    EXPECT_EQ(ui::clipboard_text(), fmt::format("Spider Buckshot daily hunt {} ({}, {}): 1234 points, wave 1",
                                                to_string(day), def(loadout.hunter).id, def(loadout.gun).id));
}

TEST(DailyResult, SaysIfTheGameWasSlowedOrATeammateHasLeft) {
    const View view{.stakes = {.daily = new_year}};
    const RunResult result{.board = {.coop = true}, .score = {.score = 900, .wave = 3, .speed = 50}};
    EXPECT_TRUE(contains(daily_result_line(view, result), "900 points, wave 3, with help, at 50% speed"));
}

TEST_F(Progress, ABadSeedIsRefusedAndAGoodOneIsForOneRun) {
    client.restart({"--wave", "25"});
    client.choose("horde");
    for (const char* const bad : {"12x", "-1", "18446744073709551616"}) {
        client.fill_in("seed", bad);
        client.wait_for("not a seed");
        client.choose("begin");
        EXPECT_EQ(sessions().session(), nullptr);
        EXPECT_TRUE(client.shows(bad));
    }
    check_screen("bad-seed");
    client.fill_in("seed", " 4242 ");
    client.frame();
    EXPECT_FALSE(client.shows("not a seed"));
    client.choose("begin");
    client.wait_for_game_over();
    EXPECT_TRUE(client.shows("SEED 4242"));
    check_screen("game-over-solo");
    client.choose("copy");
    EXPECT_EQ(ui::clipboard_text(), "4242");
    EXPECT_EQ(client.game_client().lobby().seed, Seed{5}) << "the test client's --seed is back";
}

TEST_F(Progress, TheHostChoosesRulesOnTheFormAndInTheLobby) {
    client.settings().unlock_all = true;
    client.restart({"--port", "0", "--mode", "campaign", "--difficulty", "hard"});
    client.choose("coop");
    client.choose("host_a_game");
    check_screen("host");
    client.choose("rules");
    client.choose("difficulty");
    client.fill_in("seed", "77");
    client.choose("back");
    client.choose("host");
    client.wait_for("SEEDED");
    const Lobby& lobby = client.game_client().lobby();
    EXPECT_EQ(RunRules::of(lobby), (RunRules{Mode::campaign, Difficulty::hard, {1}, 77}));

    client.choose("rules");
    client.choose("difficulty");
    client.wait_for(std::string(def(Twist::dear_wares).title));
    client.fill_in("seed", "78");
    client.wait(300ms);
    EXPECT_EQ(RunRules::of(lobby), (RunRules{Mode::campaign, Difficulty::hard, {2}, 78}));
    check_screen("rules");
}

TEST_F(Progress, AnAchievementNamesItsReward) {
    play_on_server({.mode = Mode::horde});
    world().players.front().earned[Achievement::hydra] = true;
    client.wait_for("Opens a hunter: WITCH");
    client.restart();
    client.choose("achievements");
    client.choose(def(Achievement::hydra).id);
    EXPECT_TRUE(client.shows("Opens a hunter: WITCH"));
    check_screen("achievements");
}

} // namespace
} // namespace buckshot::app
