#include "tests/server/app/server_fixture.hpp"
#include "tests/support/temp_directory.hpp"

#include <fmt/format.h>

namespace buckshot::test {
namespace {

const MatchSettings campaign{.mode = Mode::campaign, .seed = 5, .practice = true, .first_wave = 2};

struct Autosave : testing::Test {
    TempDirectory data;
    ServerFixture fixture{campaign};
    Identity ann_identity = Identity::generate();

    Autosave() { fixture.server.saves().open(data.path, SaveKind::dedicated); }

    /// Starts the server again as the dedicated server would. Returns whether it found a run to resume.
    bool restart(Duration downtime = 1s, const MatchSettings& match = campaign,
                 SaveKind kind = SaveKind::dedicated) {
        fixture.replace_server(downtime, match);
        fixture.server.saves().open(data.path, kind);
        return fixture.server.saves().resume_matching();
    }

    void skip_to_lull(int coins) {
        fixture.edit_world().match_state.campaign()->ticks_left = 1;
        for (sim::Player& player : fixture.edit_world().players) {
            player.coins = coins;
        }
        fixture.run(1s);
    }

    void buy(Guest& guest, Ware ware) {
        guest.session.buy(ware);
        fixture.run(1s);
    }

    std::vector<SavedRun> stored() {
        fixture.server.saves().finish();
        storage::Warnings warnings;
        std::vector<SavedRun> runs = server::list_saved_runs(data.path, warnings);
        EXPECT_EQ(warnings, storage::Warnings{});
        return runs;
    }

    /// Waits for everyone to be in a run on the server that has replaced the last.
    bool all_are_back_within(Duration limit) {
        return fixture.run_until(limit, [this] {
            return fixture.phase() == MatchPhase::playing && fixture.world().tick > ticks_per_second / 2 &&
                   std::ranges::all_of(fixture.guests, [](const Guest& guest) {
                       return joined(guest) && guest.session.in_run();
                   });
        });
    }
};

TEST_F(Autosave, AfterAKillAtAnyMomentEveryoneIsBackWithinFifteenSecondsInTheSameWaveWithTheirBuilds) {
    fixture.join({.name = "Ann", .autoplay = true}, bad_wifi);
    fixture.join({.name = "Bob", .autoplay = true}, bad_wifi);
    ASSERT_TRUE(all_are_back_within(30s));
    const RunId id = fixture.guests.front().session.view().run_id;
    const auto build_of = [this](const Guest& guest) {
        return fixture.predicted(guest.session.self()).status.build.upgrades;
    };
    Random random{7};
    for (int kill = 0; kill < 8; ++kill) {
        if (fixture.world().match_state.phase() == CampaignPhase::wave) {
            skip_to_lull(60);
        }
        fixture.run(random.next_int(kill % 2 == 0 ? 1500 : 12'000) * 1ms);
        const int wave = fixture.world().wave;
        const std::array builds{build_of(fixture.guests.front()), build_of(fixture.guests.back())};
        ASSERT_TRUE(restart(random.next_int(3000) * 1ms));
        ASSERT_TRUE(fixture.run_until(14s, [this] { return fixture.phase() == MatchPhase::playing; }))
            << kill;
        fixture.run(2 * tick_duration);
        EXPECT_EQ(fixture.world().wave, wave) << kill;
        ASSERT_EQ(fixture.world().players.size(), 2U);
        ASSERT_TRUE(all_are_back_within(1s));
        EXPECT_TRUE(build_of(fixture.guests.front()) == builds[0] &&
                    build_of(fixture.guests.back()) == builds[1])
            << kill;
        EXPECT_EQ(fixture.guests.front().session.view().run_id, id);
        EXPECT_FALSE(fixture.guests.front().session.view().retried);
    }
    EXPECT_FALSE(build_of(fixture.guests.front()) == UpgradeLevels{});
    EXPECT_EQ(stored().size(), 1U);
}

TEST_F(Autosave, TheMarketsOffersAndWhatWasBoughtSurvive) {
    Guest& ann = fixture.play();
    skip_to_lull(90);
    buy(ann, Ware::second_offer);
    const LocalPlayerView before = *ann.session.view().primary();
    ASSERT_TRUE(restart());
    ASSERT_TRUE(all_are_back_within(15s));
    const LocalPlayerView& after = *ann.session.view().primary();
    EXPECT_LT(after.coins, 90);
    EXPECT_EQ(after.coins, before.coins);
    EXPECT_TRUE(after.stall->offers == before.stall->offers && after.stall->prices == before.stall->prices);
    EXPECT_EQ(chat_lines(ann, "The saved campaign resumes at wave 2."), 1);
}

TEST_F(Autosave, AWaveThatIsPlayedAgainDoesNotPayTwice) {
    const Guest& ann = fixture.play();
    const int coins = ann.session.view().primary()->coins;
    fixture.edit_world().score += 500;
    fixture.edit_world().players.front().coins += 40;
    fixture.run(1s);
    fixture.server.stop(true);
    ASSERT_TRUE(restart());
    ASSERT_TRUE(all_are_back_within(15s));
    EXPECT_EQ(ann.session.view().score, 0);
    EXPECT_EQ(ann.session.view().primary()->coins, coins);
}

TEST_F(Autosave, ACrewMemberWhoIsLateDelaysTheRestBrieflyAndKeepsTheirBuild) {
    fixture.play();
    const Guest& ann = fixture.play({}, ann_identity);
    skip_to_lull(77);
    const int coins = ann.session.view().primary()->coins;
    fixture.kill(ann);
    ASSERT_TRUE(restart());
    ASSERT_TRUE(all_are_back_within(15s));
    ASSERT_TRUE(restart());
    ASSERT_TRUE(all_are_back_within(15s));
    EXPECT_NE(fixture.enter("Guest 2").session.view().primary()->coins, coins)
        << "a name does not claim a build";
    EXPECT_EQ(fixture.enter_as(ann_identity, "Renamed").session.view().primary()->coins, coins);
}

TEST_F(Autosave, PlayersRedialAStoppedServerForTwoMinutesAndAreToldWhy) {
    const Guest& ann = fixture.play();
    fixture.server.stop(true);
    fixture.replace_server(119s, campaign);
    EXPECT_EQ(ann.session.state(), ConnectionState::rejoining);
    EXPECT_TRUE(contains(ann.session.redial_message(), "The campaign is saved"));
    fixture.replace_server(2s, campaign);
    EXPECT_TRUE(ended(ann, EndReason::host_left));
}

TEST_F(Autosave, IsKeptForTheNextEveningWhenTheLastPlayerLeaves) {
    const Guest& ann = fixture.play({}, ann_identity);
    skip_to_lull(77);
    const int coins = ann.session.view().primary()->coins;
    fixture.remove(ann);
    fixture.run(10s);
    Guest& again = fixture.enter_as(ann_identity, "Ann");
    fixture.run(30s);
    EXPECT_EQ(again.session.lobby().resume, (ResumePoint{2, true, false})) << "it waits until she is ready";
    again.session.set_ready(true);
    fixture.run(500ms);
    EXPECT_EQ(again.session.view().primary()->coins, coins);
}

TEST_F(Autosave, ResumesUnaskedOnlyWithTheSameSettingsOnTheSameKindOfServer) {
    fixture.remove(fixture.play());
    MatchSettings harder = campaign;
    harder.difficulty = Difficulty::hard;
    EXPECT_FALSE(restart(0s, harder));
    EXPECT_FALSE(restart(0s, practice));
    EXPECT_FALSE(restart(0s, campaign, SaveKind::hosted));
    EXPECT_TRUE(restart());
    EXPECT_EQ(fixture.log_lines_with("resuming the campaign from its autosave, at the start of wave 2"), 1);
}

TEST_F(Autosave, EndsWithTheRunWhileARecoveryPointRetriesIt) {
    for (const bool bought : {false, true}) {
        Guest& ann = fixture.play();
        const RunId id = ann.session.view().run_id;
        skip_to_lull(77);
        buy(ann, bought ? Ware::recovery : Ware::ghost);
        fixture.edit_world().outcome = Outcome::lost;
        fixture.run(500ms);
        ASSERT_EQ(stored().size(), bought ? 1U : 0U);
        if (bought) {
            EXPECT_FALSE(stored()[0].autosave.has_value());
            ann.session.set_ready(true);
            fixture.run(500ms);
            EXPECT_EQ(ann.session.view().run_id, id);
            EXPECT_TRUE(ann.session.view().retried);
        }
        fixture.remove(ann);
        EXPECT_EQ(restart(), bought);
    }
}

TEST_F(Autosave, ContinuingAnotherKindsRunLeavesItsSaveAsItIs) {
    fixture.remove(fixture.play());
    const SavedRun original = stored().at(0);
    restart(0s, campaign, SaveKind::solo);
    fixture.server.saves().resume(original);
    EXPECT_EQ(fixture.play().session.view().run_id, original.id) << "it is one run to the high scores";
    skip_to_lull(5);
    const std::vector<SavedRun> runs = stored();
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_EQ(runs[0].kind, SaveKind::solo);
    EXPECT_EQ(runs[0].copy_of, original.id);
    EXPECT_TRUE(runs[1] == original);
}

TEST_F(Autosave, TwoServersOnOneDirectoryNeverResumeTheSameRun) {
    fixture.play();
    ASSERT_EQ(stored().size(), 1U);
    ServerFixture second(campaign);
    second.server.saves().open(data.path, SaveKind::dedicated);
    EXPECT_FALSE(second.server.saves().resume_matching());
}

TEST_F(Autosave, ANewRunLeavesTheOldOneSavedUpToTheLimit) {
    fixture.play();
    for (std::size_t runs = 1; runs <= server::SaveDirectory::newest_kept + 2; ++runs) {
        EXPECT_EQ(stored().size(), std::min(runs, server::SaveDirectory::newest_kept));
        fixture.server.restart();
        fixture.run(100ms);
    }
}

TEST_F(Autosave, ShortRunsNeverPushOutTheFurthest) {
    Guest& ann = fixture.play();
    const RunId id = ann.session.view().run_id;
    skip_to_lull(5);
    buy(ann, Ware::done);
    for (std::size_t runs = 0; runs < 30; ++runs) {
        fixture.server.restart();
        fixture.run(100ms);
        ASSERT_EQ(std::ranges::count(stored(), id, &SavedRun::id), 1) << runs;
    }
}

TEST_F(Autosave, StrangersCanNeitherLoseNorPutAwayAnotherCrewsRun) {
    const Guest& ann = fixture.play({}, ann_identity);
    skip_to_lull(77);
    const RunId id = ann.session.view().run_id;
    const int coins = ann.session.view().primary()->coins;
    fixture.remove(ann);
    fixture.run(1s);
    for (const char* const mode : {"", "/mode snake"}) {
        Guest& stranger = fixture.enter("Eve");
        fixture.type(stranger, mode);
        stranger.session.set_ready(true);
        fixture.run(1s);
        fixture.edit_world().outcome = Outcome::lost;
        fixture.run(1s);
        fixture.remove(stranger);

        const Guest& again = fixture.play({}, ann_identity);
        EXPECT_EQ(again.session.view().run_id, id) << mode;
        EXPECT_EQ(again.session.view().primary()->coins, coins);
        fixture.remove(again);
        fixture.run(1s);
    }
}

TEST_F(Autosave, ARunIsReadAgainWhenItIsContinued) {
    const Guest& ann = fixture.play();
    const SavedRun listed_earlier = stored().at(0);
    skip_to_lull(5);
    fixture.remove(ann);
    fixture.replace_server(0s, campaign);
    fixture.server.saves().open(data.path, SaveKind::dedicated);
    fixture.server.saves().resume(listed_earlier);
    EXPECT_EQ(fixture.server.lobby().resume, (ResumePoint{2, true, false}));
}

TEST_F(Autosave, ChoosingAnotherRunCanBeUndoneUntilItStarts) {
    fixture.remove(fixture.play({}, ann_identity));
    Guest& ann = fixture.enter_as(ann_identity, "Ann");
    fixture.type(ann, "/mode campaign");
    EXPECT_TRUE(ann.session.lobby().resume.has_value());
    fixture.type(ann, "/difficulty hard");
    EXPECT_FALSE(ann.session.lobby().resume.has_value());
    fixture.type(ann, "/difficulty normal");
    EXPECT_TRUE(ann.session.lobby().resume.has_value());
}

TEST_F(Autosave, AnAdminsChoiceOfTheNextRunOutlastsAPurchaseAndTheRotation) {
    fixture.server.set_rules({.rotation = {Mode::campaign, Mode::defend}});
    Guest& ann = fixture.enter_as_admin("Ann");
    fixture.server.restart();
    fixture.type(ann, "/mode snake");
    skip_to_lull(50);
    buy(ann, Ware::recovery);
    fixture.edit_world().outcome = Outcome::lost;
    fixture.run(500ms);
    EXPECT_EQ(ann.session.lobby().mode, Mode::snake);
    fixture.type(ann, "/mode campaign");
    EXPECT_EQ(ann.session.lobby().resume, (ResumePoint{2, true, true}));
}

TEST_F(Autosave, NewSettingsNeverTakeASavedRunOutOfTheHighScores) {
    const MatchSettings ranked{.mode = Mode::campaign};
    restart(0s, ranked);
    fixture.remove(fixture.play({}, ann_identity));
    const RunId id = stored().at(0).id;
    for (const bool is_practice : {false, true}) {
        fixture.server.reconfigure({.mode = Mode::campaign, .practice = is_practice, .first_wave = 5}, {});
        const Guest& ann = fixture.play({}, ann_identity);
        EXPECT_EQ(ann.session.view().ranked, !is_practice);
        const std::vector<SavedRun> runs = stored();
        EXPECT_TRUE(std::ranges::find(runs, id, &SavedRun::id)->autosave->ranked);
        fixture.remove(ann);
        fixture.run(100ms);
    }
}

TEST_F(Autosave, APracticeRunIsContinuedAsOneAndTheNextIsNot) {
    fixture.remove(fixture.play({}, ann_identity));
    restart(0s, {.mode = Mode::campaign});
    fixture.server.saves().resume(stored().at(0));
    fixture.play({}, ann_identity);
    EXPECT_TRUE(fixture.world().settings.practice);
    fixture.server.restart();
    EXPECT_FALSE(fixture.world().settings.practice);
}

TEST_F(Autosave, ABuildIsKeptWhenItsOwnerLeavesBeforeTheFirstTick) {
    fixture.play();
    Guest& ann = fixture.play({}, ann_identity);
    skip_to_lull(77);
    buy(ann, Ware::recovery);
    const int coins = ann.session.view().primary()->coins;
    fixture.server.restart();
    fixture.server.connections().kick(ann.session.self(), DisconnectReason::kicked);
    fixture.run(1s);
    EXPECT_EQ(fixture.enter_as(ann_identity, "Ann").session.view().primary()->coins, coins);
}

TEST_F(Autosave, AFailingDiskIsAnnouncedOnce) {
    data.write("saves", "");
    Guest& ann = fixture.play();
    fixture.server.saves().finish();
    skip_to_lull(50);
    buy(ann, Ware::ghost);
    fixture.server.saves().finish();
    fixture.run(100ms);
    EXPECT_EQ(chat_lines(ann, to_text({NoticeCode::run_not_saved})), 1);
}

TEST_F(Autosave, TicksGoOnWhileTheDiskIsBusy) {
    Guest& ann = fixture.play();
    const std::string file = fmt::format("saves/{:016x}.toml", static_cast<std::uint64_t>(stored().at(0).id));
    {
        // Every write waits for this lock.
        const storage::DirectoryLock lock(data.path / "saves");
        skip_to_lull(50);
        buy(ann, Ware::ghost);
        EXPECT_TRUE(contains(data.read(file), "in-lull = false"));
        EXPECT_LT(ann.session.view().primary()->coins, 50);
    }
    EXPECT_EQ(stored().at(0).autosave->players.at(0).coins, ann.session.view().primary()->coins);
}

TEST(SaveFormat, Version1LoadsAndRoundTrips) {
    storage::Warnings warnings;
    const SavedRun run =
        server::read_saved_run(BUCKSHOT_SOURCE_DIR "/tests/server/app/version-1/save.toml", warnings).value();
    EXPECT_EQ(std::tie(run.id, run.copy_of, run.kind, run.bots, run.retried),
              std::tuple(RunId{UINT64_MAX}, RunId{7}, SaveKind::hosted, 1, true));
    EXPECT_EQ(run.resume_with, std::vector<std::string>{"campaign hard seed=any bots=1 wave=1"});
    EXPECT_EQ(std::tie(run.autosave->wave, run.autosave->in_lull, run.recovery->wave),
              std::tuple(6, true, 5));
    const Checkpoint::SavedPlayer& mary = run.autosave->players.at(0);
    EXPECT_EQ(mary.name, "Мэри \"M\"");
    EXPECT_EQ(fingerprint(mary.key.value()), "0123-4567-89ab-cdef");
    EXPECT_EQ(mary.build.upgrades[Upgrade::fire], 2);
    EXPECT_EQ(mary.stall->offers[0], Upgrade::fire);
    EXPECT_EQ(mary.stall->prices[Ware::first_offer], 30);
    EXPECT_FALSE(mary.stall->prices[Ware::second_offer].has_value());
    EXPECT_TRUE(run.autosave->players.at(1).bot);

    const TempDirectory data;
    ASSERT_TRUE(server::write_saved_run(data.path / "copy.toml", run, warnings));
    EXPECT_TRUE(server::read_saved_run(data.path / "copy.toml", warnings) == run);
    EXPECT_EQ(warnings, storage::Warnings{});
}

TEST(SaveFormat, Version2AddsStatsThatStartAtZeroInVersion1) {
    storage::Warnings warnings;
    SavedRun run =
        server::read_saved_run(BUCKSHOT_SOURCE_DIR "/tests/server/app/version-2/save.toml", warnings).value();
    RunStats& stats = run.autosave->players.at(0).stats;
    EXPECT_EQ(stats, (RunStats{{21600, 410, 287, 352, UINT32_MAX, 236, 1}}));

    const TempDirectory data;
    ASSERT_TRUE(server::write_saved_run(data.path / "copy.toml", run, warnings));
    EXPECT_TRUE(server::read_saved_run(data.path / "copy.toml", warnings) == run);
    EXPECT_TRUE(data.read("copy.toml").ends_with("version = 4\n"));

    stats = {};
    EXPECT_TRUE(
        server::read_saved_run(BUCKSHOT_SOURCE_DIR "/tests/server/app/version-1/save.toml", warnings) == run);
    EXPECT_EQ(warnings, storage::Warnings{});
}

} // namespace
} // namespace buckshot::test
