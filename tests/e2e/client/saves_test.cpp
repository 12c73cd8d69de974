#include "common/game/modes/campaign_defs.hpp"
#include "tests/e2e/client/client_with_save.hpp"
#include "tests/e2e/client/coop_fixture.hpp"
#include "tests/e2e/process.hpp"

#include <ranges>

namespace buckshot::app {
namespace {

const Arguments campaign_at_wave_6{"--mode", "campaign", "--wave", "6", "--practice", "--start"};

std::vector<SavedRun> saves_of(const Client& client) {
    std::vector<std::string> warnings;
    return load_saved_runs(client.data.path, warnings);
}

/// Leaves the market first, if it is open.
void score_in_the_next_wave(ClientWithSave& client) {
    if (client.view().match_state.phase() == CampaignPhase::lull) {
        client.wait_for_market();
        client.choose("done");
        client.wait_for_play();
    }
    client.score_a_kill();
}

TEST(Saves, ContinueListsEachRunWithItsActCrewAndDate) {
    Client client;
    client.settings().story_seen = true;
    storage::Warnings warnings;
    for (int wave = 1; wave <= 6; ++wave) {
        Checkpoint point{.wave = 3 * wave, .score = 9'999'999, .in_lull = wave % 2 == 0};
        point.players = {{.name = "Hunter"}, {.name = "Zoë"}, {.name = "Bot 1", .bot = true}};
        point.players.resize(wave == 1 ? Checkpoint::max_players : 3,
                             {.name = std::string(max_name_length, 'W')});
        ASSERT_TRUE(server::SaveDirectory(client.data.path, wave == 5 ? SaveKind::hosted : SaveKind::solo)
                        .store({.id = static_cast<RunId>(wave), .autosave = point}, warnings));
    }
    client.restart({"--port", "0"});
    client.choose("continue");
    for (const std::string& words : Strings{"ACT 5, AFTER WAVE 18", "ACT 4, WAVE 15",
                                            "Hunter and Zoë, with 1 bot", "hosted", profile::today()}) {
        EXPECT_TRUE(client.shows(words));
    }
    EXPECT_TRUE(client.fits());
    client.choose("save_2");
    EXPECT_TRUE(client.shows("HOST A GAME The campaign goes on from act 4, wave 15."));
    EXPECT_TRUE(client.fits());
    client.choose("back");

    client.choose("continue");
    client.choose("page");
    EXPECT_TRUE(client.shows("Hunter, Zoë and 29 others"));
    EXPECT_TRUE(client.fits());
    client.choose("save_6");
    client.wait_for_play();
    EXPECT_EQ(client.view().wave, 3);
}

TEST(Saves, AGameThatIsKilledInTheMarketKeepsWhatWasBoughtAndWhatWasOnOffer) {
    ClientWithSave killed;
    killed.go_to_market();
    const Stall stall = killed.view().primary()->stall.value();
    killed.choose("offer_1");
    killed.wait_for("YOURS");
    const int coins = killed.view().primary()->coins;
    ASSERT_TRUE(eventually([&] {
        killed.frame();
        return saves_of(killed).front().point().players.back().coins == coins;
    }));
    // What a kill would leave is what is on the disk while the game still runs.
    const TempDirectory left;
    std::filesystem::copy(killed.data.path, left.path, std::filesystem::copy_options::recursive);

    killed.restart({"--data-dir", left.path});
    killed.go_to_market();
    EXPECT_EQ(killed.view().primary()->coins, coins);
    EXPECT_EQ(killed.view().primary()->status.build.upgrades[stall.offers[0]], 1);
    EXPECT_EQ(killed.view().primary()->stall->offers, stall.offers);
}

TEST(Saves, TheTitleAppearsWhileTheLastSaveWaitsForTheDisk) {
    Client client(campaign_at_wave_6);
    client.wait_for_play();
    ASSERT_TRUE(eventually([&] { return !saves_of(client).empty(); }));
    client.pause();
    client.disk_keeps_up = false;
    {
        const storage::DirectoryLock busy(client.data.path / "saves");
        client.choose("leave");
        EXPECT_TRUE(client.shows("HIGH SCORES"));
    }
    EXPECT_TRUE(eventually([&] {
        client.frame();
        return static_cast<bool>(client.shows("CONTINUE"));
    }));
}

TEST(Saves, LeavingOrClosingTheWindowKeepsACampaignAndStartBeginsAnother) {
    for (const bool by_menu : {true, false}) {
        Client client(campaign_at_wave_6);
        client.wait_for_play();
        const RunId run = client.view().run_id;
        if (by_menu) {
            client.pause();
            client.choose("leave");
        } else {
            client.close_window();
            client.settings().story_seen = true;
            client.restart();
        }
        client.settings().story_seen = true;
        client.choose("continue");
        client.choose("save_1");
        client.wait_for_play();
        EXPECT_EQ(client.view().wave, 6);
        EXPECT_EQ(client.view().run_id, run);
        client.wait_for("resumes at wave 6");

        client.restart(campaign_at_wave_6);
        client.wait_for_play();
        client.restart();
        EXPECT_EQ(saves_of(client).size(), 2U);
    }
}

TEST(Saves, ARunHasOneHighScoreHoweverOftenItIsContinued) {
    ClientWithSave client;
    Score best = 0;
    for (int evening = 0; evening < 4; ++evening) {
        client.restart({"--continue", "--bots", "2"});
        client.wait_for_play();
        score_in_the_next_wave(client);
        best = std::max(best, client.view().score);
    }
    client.restart();
    const profile::HighScores scores = client.app->profile().scores({"campaign", true});
    ASSERT_EQ(scores.size(), 1U);
    EXPECT_EQ(scores[0].score, best);
}

TEST(Saves, OnlyTheRowOfARunThatWentBackToItsRecoveryPointIsMarked) {
    for (const bool retried : {false, true}) {
        ClientWithSave client;
        SavedRun run = saves_of(client).front();
        // Strong enough to score before dying, without moving.
        auto& hunter = run.recovery->players.front();
        hunter.hp = tuning::player_hp;
        hunter.build.relics[Relic::phoenix_feather] = true;
        for (const Upgrade upgrade : {Upgrade::multi_shot, Upgrade::range, Upgrade::slugs}) {
            hunter.build.upgrades[upgrade] = 4;
        }
        run.autosave = retried ? std::nullopt : run.recovery;
        storage::Warnings warnings;
        ASSERT_TRUE(server::SaveDirectory(client.data.path, SaveKind::solo).store(run, warnings));
        client.restart({"--continue"});
        client.wait_for_play();
        score_in_the_next_wave(client);
        client.restart({"--mode", "campaign"});
        client.choose("high_scores");
        EXPECT_TRUE(client.shows("HARD"));
        EXPECT_EQ(static_cast<bool>(client.shows("Hunter *")), retried);
        EXPECT_EQ(static_cast<bool>(client.shows("* retried")), retried);
        EXPECT_TRUE(client.fits());
    }
}

TEST(Saves, AnUnreadableIdentityIsReportedAndLeftAndTheGameStillPlays) {
    Client client;
    client.data.write("identity.toml", "secret = 'none'\nversion = 1\n");
    client.restart({"--start"});
    client.wait_for_play();
    EXPECT_TRUE(client.shows("secret must be"));
    EXPECT_TRUE(contains(client.data.read("identity.toml"), "none"));
}

TEST_F(CoOp, HostingAgainResumesTheCampaignUnlessTheHostAsksForANewRun) {
    const Arguments match{"--mode", "campaign", "--wave", "6", "--practice"};
    client.settings().story_seen = true;
    host(match);
    client.choose("ready");
    client.wait_for_play();
    const RunId run = client.view().run_id;

    host(match);
    client.wait_for("goes on from act 2, wave 6");
    client.choose("ready");
    client.wait_for_play();
    EXPECT_EQ(client.view().run_id, run);

    host({"--continue"});
    const GameClient& other = add_player("Ann");
    client.wait_for("Ann");
    EXPECT_TRUE(client.fits());
    client.choose("new_run");
    EXPECT_TRUE(client.shows("Ann will start afresh too"));
    EXPECT_TRUE(other.lobby().resume);
    client.choose("yes");
    client.wait_for("DIFFICULTY");
    EXPECT_EQ(saves_of(client).size(), 1U);
}

TEST_F(CoOp, AHostsGameOverCardHasRoomForEveryButton) {
    storage::Warnings warnings;
    const Checkpoint point{.difficulty = Difficulty::hard, .wave = 6, .in_lull = false};
    ASSERT_TRUE(server::SaveDirectory(client.data.path, SaveKind::hosted)
                    .store({.id = RunId{1}, .recovery = point}, warnings));
    host({"--continue", "--start"});
    add_player("Ann");
    client.wait_for_game_over();
    client.choose("restart");
    client.wait_for("WAITING CHAT MANAGE NEW RUN HIGH SCORES STOP HOSTING");
    EXPECT_TRUE(client.shows("STARTS IN 20"));
    EXPECT_TRUE(client.fits());
}

TEST_F(CoOp, APlayerIsToldWhatIsGoingOnWhileTheServerRestarts) {
    for (const bool crashed : {false, true}) {
        const TempDirectory files;
        const auto start_server = [&] {
            serve_dedicated({.mode = Mode::campaign, .practice = true, .first_wave = 6});
            dedicated->saves().open(files.path, SaveKind::dedicated);
            dedicated->saves().resume_matching();
        };
        port = 0;
        start_server();
        client.restart({"--connect", address(), "--start"});
        client.wait_for_play();
        const RunId run = client.view().run_id;
        if (!crashed) {
            dedicated->stop(true);
        }
        dedicated.reset();
        client.wait_for(crashed ? "CONNECTION LOST" : "SERVER STOPPED", 10s);
        EXPECT_TRUE(client.shows("campaign"));
        client.wait_for("Reconnecting. Time left: 1:55");
        EXPECT_TRUE(client.fits());

        start_server();
        client.wait_until([this] { return client.app->screens().playing(); }, 15s);
        EXPECT_EQ(client.view().run_id, run);
        EXPECT_EQ(client.view().wave, 6);
        dedicated.reset();
    }
}

TEST_F(CoOp, TheLullsClockStartsWithTheFirstWhoIsDoneAndShowsOverTheMenu) {
    storage::Warnings warnings;
    const Checkpoint point{.wave = 6, .players = {{.name = "Hunter"}}};
    ASSERT_TRUE(server::SaveDirectory(client.data.path, SaveKind::hosted)
                    .store({.id = RunId{1}, .autosave = point}, warnings));
    host({"--continue", "--start"});
    client.wait_for("MARKET");
    GameClient& other = add_player("Ann");
    client.wait(1s);
    client.pause();
    EXPECT_FALSE(client.shows("NEXT WAVE"));
    other.buy(Ware::done);
    client.wait_for("NEXT WAVE IN 44");
    client.choose("resume");
    EXPECT_TRUE(contains(client.text(), "\n44\n"));
    client.wait_until([this] { return client.view().wave == 7; }, last_call_time * tick_duration);
}

} // namespace
} // namespace buckshot::app
