#include "client/profile/profile.hpp"
#include "tests/support/temp_directory.hpp"

namespace buckshot::profile {
namespace {

struct StoredAchievements : testing::Test {
    TempDirectory scratch;
    std::string sample = contents_of(BUCKSHOT_SOURCE_DIR "/tests/client/profile/version-1/achievements.toml");

    [[nodiscard]] Profile start() const { return Profile(scratch.path); }
};

TEST_F(StoredAchievements, FormatVersion1IsWrittenAndReadWithTheFirstDateOfEach) {
    start().unlock(Achievement::first_blood, "2026-12-01");
    start().unlock(Achievement::hydra, "2026-12-20");
    start().unlock(Achievement::first_blood, "2026-12-24");
    EXPECT_EQ(scratch.read("achievements.toml"), sample);

    UnlockDates expected;
    expected[Achievement::first_blood] = "2026-12-01";
    expected[Achievement::hydra] = "2026-12-20";
    EXPECT_EQ(start().unlock_dates(), expected);
}

TEST_F(StoredAchievements, TwoCopiesKeepEachOthersUnlocks) {
    Profile first = start();
    Profile second = start();
    first.unlock(Achievement::first_blood, "2026-12-01");
    first.finish_saving();
    second.unlock(Achievement::first_blood, "2026-12-02");
    first.unlock(Achievement::hydra, "2026-12-20");
    first.finish_saving();
    second.finish_saving();
    EXPECT_EQ(scratch.read("achievements.toml"), sample);
    EXPECT_EQ(second.unlock_dates()[Achievement::first_blood], "2026-12-01");
}

TEST_F(StoredAchievements, UnknownAndInvalidRowsSurviveASave) {
    const std::string rows = R"(earned = [
    { id = "from-the-future", date = "2030-01-01" },
    { id = "queen", date = "soon" },
)";
    scratch.write("achievements.toml", rows + "]\nversion = 1\n");
    Profile profile = start();
    EXPECT_TRUE(has_only_warning(profile.take_warnings(), "achievements.toml line 3: date must be"));
    EXPECT_EQ(profile.unlock_dates(), UnlockDates{});
    profile.unlock(Achievement::hydra, "2026-12-20");
    profile.finish_saving();
    EXPECT_TRUE(scratch.read("achievements.toml").starts_with(rows));
}

TEST_F(StoredAchievements, AFileDamagedDuringPlayIsRebuiltAndANewerOneIsLeftAlone) {
    scratch.write("achievements.toml", sample);
    Profile profile = start();
    scratch.write("achievements.toml", "earned = [");
    profile.unlock(Achievement::queen, "2026-12-25");
    profile.finish_saving();
    EXPECT_EQ(start().unlock_dates(), profile.unlock_dates());
    EXPECT_EQ(profile.unlock_dates()[Achievement::hydra], "2026-12-20");

    scratch.write("achievements.toml", "version = 2");
    profile.unlock(Achievement::fireworks, "2026-12-25");
    profile.finish_saving();
    EXPECT_EQ(scratch.read("achievements.toml"), "version = 2");
    EXPECT_EQ(profile.unlock_dates()[Achievement::fireworks], "2026-12-25");
}

} // namespace
} // namespace buckshot::profile
