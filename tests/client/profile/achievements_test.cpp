#include "client/profile/profile.hpp"
#include "tests/support/temp_directory.hpp"

namespace buckshot::profile {
namespace {

struct StoredTrophies : testing::Test {
    Scratch scratch;
    std::string sample = contents_of(BUCKSHOT_SOURCE_DIR "/tests/client/profile/version-1/achievements.toml");

    [[nodiscard]] Profile start() const { return Profile(scratch.path); }
};

TEST_F(StoredTrophies, FormatVersion1IsWrittenAndReadWithTheFirstDateOfEach) {
    start().earn(Achievement::first_blood, "2026-12-01");
    start().earn(Achievement::hydra, "2026-12-20");
    start().earn(Achievement::first_blood, "2026-12-24");
    EXPECT_EQ(scratch.read("achievements.toml"), sample);

    Trophies expected;
    expected[Achievement::first_blood] = "2026-12-01";
    expected[Achievement::hydra] = "2026-12-20";
    EXPECT_EQ(start().trophies(), expected);
}

TEST_F(StoredTrophies, TwoCopiesKeepEachOthers) {
    Profile first = start();
    Profile second = start();
    first.earn(Achievement::first_blood, "2026-12-01");
    second.earn(Achievement::first_blood, "2026-12-02");
    first.earn(Achievement::hydra, "2026-12-20");
    EXPECT_EQ(scratch.read("achievements.toml"), sample);
    EXPECT_EQ(second.trophies()[Achievement::first_blood], "2026-12-01");
}

TEST_F(StoredTrophies, UnknownAndFaultyRowsSurviveASave) {
    const std::string rows = R"(earned = [
    { id = "from-the-future", date = "2030-01-01" },
    { id = "queen", date = "soon" },
)";
    scratch.write("achievements.toml", rows + "]\nversion = 1\n");
    Profile profile = start();
    EXPECT_TRUE(says_only(profile.take_notices(), "achievements.toml line 3: date must be"));
    EXPECT_EQ(profile.trophies(), Trophies{});
    profile.earn(Achievement::hydra, "2026-12-20");
    EXPECT_TRUE(scratch.read("achievements.toml").starts_with(rows));
}

TEST_F(StoredTrophies, AFileDamagedDuringPlayIsMadeAgainAndANewerOneIsLeftAlone) {
    scratch.write("achievements.toml", sample);
    Profile profile = start();
    scratch.write("achievements.toml", "earned = [");
    profile.earn(Achievement::queen, "2026-12-25");
    EXPECT_EQ(start().trophies(), profile.trophies());
    EXPECT_EQ(profile.trophies()[Achievement::hydra], "2026-12-20");

    scratch.write("achievements.toml", "version = 2");
    profile.earn(Achievement::fireworks, "2026-12-25");
    EXPECT_EQ(scratch.read("achievements.toml"), "version = 2");
    EXPECT_EQ(profile.trophies()[Achievement::fireworks], "2026-12-25");
}

} // namespace
} // namespace buckshot::profile
