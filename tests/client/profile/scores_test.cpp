// scores.toml: the leaderboards and their rows.

#include "common/storage/toml.hpp"
#include "tests/client/profile/profile_fixture.hpp"

namespace buckshot::profile {
namespace {

TEST_F(Profiles, AScoreAndACampaignKeepTheirLowestSpeed) {
    HighScore slowed = points(450);
    slowed.speed = 70;
    start().add_score(solo, slowed);
    for (const Percent speed : {80, 60, 90}) {
        start().note_speed(RunId{0xA7}, speed);
    }
    start().note_speed(RunId{0xB8}, max_percent);
    EXPECT_EQ(scratch.read("scores.toml"), as_version_4(sample("scores.toml", 3)));
    scratch.write("scores.toml", sample("scores.toml", 3));
    EXPECT_EQ(start().scores(solo), HighScores{slowed});
    EXPECT_EQ(start().lowest_speed_of(RunId{0xA7}), 60);
    EXPECT_EQ(start().lowest_speed_of(RunId{0xB8}), max_percent);
    EXPECT_EQ(start().take_warnings(), Texts{});
}

TEST_F(Profiles, ACampaignScoreKeepsItsDifficultyAndWhetherItWasWon) {
    const LeaderboardId campaign{"campaign"};
    const HighScore lost{"Ann", 900, 7, "2026-12-19", Difficulty::easy};
    const HighScore won{"Ann", 52000, 20, "2026-12-20", Difficulty::hard, true};
    start().add_score(campaign, lost);
    start().add_score(campaign, won);
    EXPECT_EQ(scratch.read("scores.toml"), as_version_4(sample("scores-campaign.toml")));
    scratch.write("scores.toml", sample("scores-campaign.toml"));
    EXPECT_EQ(start().scores(campaign), (HighScores{won, lost}));
}

TEST_F(Profiles, AScoreKeepsItsRunAndWhetherThatWasRetried) {
    const LeaderboardId campaign{"campaign"};
    const HighScore first{"Ann", 900, 7, "2026-12-19", Difficulty::easy, false, RunId{0xA7}};
    const HighScore retried{"Ann", 52000, 20, "2026-12-20", Difficulty::hard, true, RunId{0xFEDCBA9876543210},
                            true};
    start().add_score(campaign, first);
    start().add_score(campaign, retried);
    EXPECT_EQ(scratch.read("scores.toml"), as_version_4(sample("scores.toml", 2)));
    scratch.write("scores.toml", sample("scores.toml", 2));
    EXPECT_EQ(start().scores(campaign), (HighScores{retried, first}));
}

TEST_F(Profiles, ARunKeepsOnlyItsBestScoreOnAllLeaderboards) {
    const auto of_the_run = [](std::uint32_t score) {
        HighScore row = points(score);
        row.run = RunId{7};
        return row;
    };
    Profile profile = start();
    for (std::uint32_t score = 10; score < 100; score += 10) {
        profile.add_score(solo, points(score));
    }
    EXPECT_EQ(profile.add_score(solo, of_the_run(5)), 9U);
    EXPECT_EQ(profile.add_score(solo, of_the_run(55)), 4U);
    EXPECT_EQ(profile.add_score(solo, of_the_run(45)), std::nullopt);
    EXPECT_EQ(profile.scores(solo).back(), points(10)) << "the run pushes off nobody but itself";
    EXPECT_FALSE(profile.has_coop_score(RunId{7}));

    EXPECT_EQ(profile.add_score(coop, of_the_run(65)), 0U);
    EXPECT_TRUE(profile.has_coop_score(RunId{7}));
    profile.finish_saving();
    EXPECT_EQ(start().scores(solo).size(), 9U);
    EXPECT_EQ(start().scores(coop), HighScores{of_the_run(65)});
}

TEST_F(Profiles, AnInvalidRunIsReportedAndItsScoreStillCounts) {
    std::string text = sample("scores.toml", 2);
    scratch.write("scores.toml", text.replace(text.find("00a7"), 4, "00g7"));
    Profile profile = start();
    EXPECT_TRUE(has_only_warning(profile.take_warnings(), "scores.toml line 2: run must be"));
    EXPECT_EQ(profile.scores({"campaign"}).size(), 2U);
}

TEST_F(Profiles, ALeaderboardKeepsItsBestTenAndTheEarlierScoreWinsATie) {
    Profile profile = start();
    EXPECT_EQ(profile.add_score(solo, points(0)), std::nullopt);
    for (std::uint32_t score = 10; score <= 100; score += 10) {
        EXPECT_EQ(profile.add_score(solo, points(score)), 0U);
    }
    EXPECT_EQ(profile.add_score(solo, points(10, "Late")), std::nullopt);
    EXPECT_EQ(profile.add_score(solo, points(90, "Late")), 2U);
    EXPECT_EQ(profile.add_score(solo, points(100)), 1U);
    EXPECT_EQ(profile.add_score(coop, points(1)), 0U);

    profile.finish_saving();
    const HighScores best = start().scores(solo);
    ASSERT_EQ(best.size(), 10U);
    EXPECT_EQ(best[3], points(90, "Late"));
    EXPECT_EQ(best.back(), points(30));
    EXPECT_EQ(std::get<storage::List>(storage::parse_toml(scratch.read("scores.toml"))[0].value.data).size(),
              11U);
}

TEST_F(Profiles, RowsOfUnknownModesAndInvalidRowsSurviveASave) {
    std::string text = sample("scores.toml");
    text.replace(text.find("wave = 4"), 8, "wave = -4");
    scratch.write("scores.toml", text);
    Profile profile = start();
    EXPECT_TRUE(has_only_warning(profile.take_warnings(), "scores.toml line 2: wave must be"));
    profile.add_score(solo, points(5));
    profile.finish_saving();
    EXPECT_EQ(start().scores(solo).size(), 2U);
    EXPECT_TRUE(scratch.read("scores.toml").starts_with(text.substr(0, text.find("\n]"))));
}

TEST_F(Profiles, RenamingChangesOneRowWhetherOrNotItWasSavedYet) {
    scratch.write("data", "a file, where the directory should be");
    Profile profile(scratch.path / "data");
    profile.add_score(solo, points(5));
    profile.add_score(solo, points(5));
    profile.rename_score(solo, points(5), "Bo");
    profile.rename_score(coop, points(5), "Nobody");
    EXPECT_EQ(profile.scores(solo), (HighScores{points(5), points(5, "Bo")}));
    profile.finish_saving();

    std::filesystem::remove(scratch.path / "data");
    profile.add_score(solo, points(9));
    profile.rename_score(solo, points(9), "Cy");
    profile.finish_saving();
    EXPECT_EQ(Profile(scratch.path / "data").scores(solo),
              (HighScores{points(9, "Cy"), points(5), points(5, "Bo")}));
}

TEST_F(Profiles, AScoreDatedTodayIsKept) {
    const HighScore score{"Ann", 5, 1, today()};
    start().add_score(solo, score);
    EXPECT_EQ(start().scores(solo), HighScores{score});
}

} // namespace
} // namespace buckshot::profile
