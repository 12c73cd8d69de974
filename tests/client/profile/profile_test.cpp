// Loading and saving the profile as a whole: first starts, two copies of the game, failed saves and damaged
// files.

#include "common/platform/files.hpp"
#include "tests/client/profile/profile_fixture.hpp"

namespace buckshot::profile {
namespace {

TEST_F(Profiles, AFirstStartHasDefaultsAndWritesNothingUntilSomethingChanges) {
    Profile profile = start();
    profile.save();
    profile.finish_saving();
    EXPECT_EQ(profile.settings(), Settings{});
    EXPECT_EQ(profile.take_warnings(), Texts{});
    EXPECT_TRUE(scratch.names().empty());
}

TEST_F(Profiles, ReadsFormatVersion1) {
    scratch.write("settings.toml", sample("settings.toml"));
    scratch.write("scores.toml", sample("scores.toml"));
    Profile profile = start();
    EXPECT_EQ(profile.settings(), sample_settings());
    EXPECT_EQ(profile.recent_servers(), (Texts{"127.0.0.1:27700", "localhost"}));
    EXPECT_EQ(profile.scores(solo),
              (HighScores{{"Пётр", 1980, 17, "2026-12-02"}, {"Ann", 450, 4, "2026-12-01"}}));
    EXPECT_EQ(profile.scores(coop), (HighScores{{"Ann", 3000, 15, "2026-12-03"}}));
    EXPECT_EQ(profile.take_warnings(), Texts{});
}

TEST_F(Profiles, WritesTheSamples) {
    Profile profile = start();
    profile.settings() = version_4_settings();
    profile.remember_server("localhost");
    profile.remember_server("127.0.0.1:27700");
    profile.add_score(solo, {"Ann", 450, 4, "2026-12-01"});
    profile.add_score(solo, {"Пётр", 1980, 17, "2026-12-02"});
    profile.add_score(coop, {"Ann", 3000, 15, "2026-12-03"});
    profile.add_score({"from-the-future"}, {"Zoë", 7, 1, "2026-12-04"});
    profile.finish_saving();
    EXPECT_EQ(scratch.read("settings.toml"), sample("settings.toml", 4));
    EXPECT_EQ(scratch.read("scores.toml"), as_version_4(sample("scores.toml")));
}

TEST_F(Profiles, TwoCopiesKeepEachOthersChanges) {
    Profile first = start();
    Profile second = start();
    first.settings().shake = 10;
    first.settings().bindings.bind(Action::reload, BindingSlot::first, key(SDL_SCANCODE_K));
    first.settings().bindings.bind(Action::up, BindingSlot::first, key(SDL_SCANCODE_I));
    first.remember_server("one");
    first.add_score(solo, points(200, "First"));
    first.finish_saving();
    second.settings().name = "Second";
    second.settings().bindings.bind(Action::map_ping, BindingSlot::first, key(SDL_SCANCODE_K));
    second.remember_server("two");
    second.add_score(solo, points(100, "Second"));
    second.finish_saving();
    EXPECT_EQ(second.rank_of(solo, points(100, "Second")), 1U);
    first.settings().flash = 20;
    first.save();
    first.finish_saving();

    Settings expected{.name = "Second", .shake = 10, .flash = 20, .bindings = first.settings().bindings};
    expected.bindings.bind(Action::map_ping, BindingSlot::first, key(SDL_SCANCODE_K));
    Profile later = start();
    EXPECT_EQ(later.settings(), expected);
    EXPECT_EQ(later.recent_servers(), (Texts{"two", "one"}));
    EXPECT_EQ(later.scores(solo), (HighScores{points(200, "First"), points(100, "Second")}));
    EXPECT_EQ(later.take_warnings(), Texts{});
}

TEST_F(Profiles, AFailedSaveKeepsTheChangesWarnsOnceAndIsRetried) {
    scratch.write("data", "a file, where the directory should be");
    Profile profile(scratch.path / "data");
    profile.settings().shake = 10;
    profile.remember_server("one");
    profile.finish_saving();
    EXPECT_TRUE(has_only_warning(profile.take_warnings(), "Cannot save"));
    EXPECT_EQ(profile.add_score(solo, points(5)), 0U);
    profile.finish_saving();
    EXPECT_TRUE(has_only_warning(profile.take_warnings(), "scores.toml"));

    std::filesystem::remove(scratch.path / "data");
    profile.save();
    profile.finish_saving();
    const Profile later(scratch.path / "data");
    EXPECT_EQ(later.settings().shake, 10);
    EXPECT_EQ(later.recent_servers(), Texts{"one"});
    EXPECT_EQ(later.scores(solo), HighScores{points(5)});
}

TEST_F(Profiles, FilesDamagedDuringPlayAreSetAsideAndRebuiltFromMemory) {
    scratch.write("settings.toml", sample("settings.toml"));
    scratch.write("scores.toml", sample("scores.toml"));
    Profile profile = start();
    scratch.write("settings.toml", "");
    scratch.write("scores.toml", "\x01\x02");
    profile.settings().shake = 10;
    profile.add_score(solo, points(5));
    profile.finish_saving();
    EXPECT_EQ(profile.take_warnings().size(), 2U);
    EXPECT_EQ(scratch.read("scores.toml.damaged-1"), "\x01\x02");
    EXPECT_EQ(start().settings(), profile.settings());
    EXPECT_EQ(start().recent_servers().size(), 2U);
    EXPECT_EQ(start().scores(solo).size(), 3U);
}

TEST_F(Profiles, AFileFromANewerVersionWarnsOnceAndIsNeverWritten) {
    scratch.write("scores.toml", "version = 5");
    Profile profile = start();
    EXPECT_EQ(profile.add_score(solo, points(5)), 0U);
    profile.finish_saving();
    EXPECT_TRUE(has_only_warning(profile.take_warnings(), "scores.toml is from a newer version"));
    EXPECT_EQ(scratch.read("scores.toml"), "version = 5");
}

TEST_F(Profiles, ExcessWarningsAreReplacedByACount) {
    std::string lines;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        lines += std::string(1, letter) + " = 1\n";
    }
    write_settings(lines);
    const Texts warnings = start().take_warnings();
    ASSERT_EQ(warnings.size(), 8U);
    EXPECT_EQ(warnings.back(), "There are 19 more faults in the saved files.");
}

TEST_F(Profiles, SavingDoesNotWaitForTheDiskAndIsFinishedAtExit) {
    {
        Profile profile = start();
        // While this is held, a save that waited would give up with a warning.
        const storage::DirectoryLock busy(scratch.path);
        profile.settings().shake = 10;
        EXPECT_EQ(profile.add_score(solo, points(5)), 0U);
        profile.add_score(solo, points(6));
        profile.unlock(Achievement::hydra, "2026-12-20");
        EXPECT_EQ(profile.take_warnings(), Texts{});
        EXPECT_TRUE(scratch.names().empty());
    }
    EXPECT_EQ(start().settings().shake, 10);
    EXPECT_EQ(start().scores(solo), (HighScores{points(6), points(5)}));
    EXPECT_EQ(start().unlock_dates()[Achievement::hydra], "2026-12-20");
}

} // namespace
} // namespace buckshot::profile
