// What the profile keeps of hunters, guns, unlocks and perils.

#include "common/game/builds/twists.hpp"
#include "tests/client/profile/profile_fixture.hpp"

namespace buckshot::profile {
namespace {

TEST_F(Profiles, SettingsVersion4KeepEachPlayersHunterAndGun) {
    scratch.write("settings.toml", sample("settings.toml", 4));
    EXPECT_EQ(start().settings(), version_4_settings());
    EXPECT_EQ(start().take_warnings(), Texts{});

    scratch.write("settings.toml", sample("settings.toml", 3));
    Profile profile = start();
    profile.settings() = version_4_settings();
    profile.save();
    profile.finish_saving();
    EXPECT_EQ(start().settings(), version_4_settings());
}

TEST_F(Profiles, AnUnknownHunterIsNamedAndTheGunIsKept) {
    write_settings("hunter = \"wizard\"\ngun = \" Pump \"");
    Profile profile = start();
    EXPECT_TRUE(has_only_warning(profile.take_warnings(), "line 1: hunter must be one of prince"));
    EXPECT_EQ(profile.settings().loadout, LoadoutChoice::of({.gun = Gun::pump}));
}

TEST_F(Profiles, ScoresVersion4HaveABoardForEachPerilAndForTheDailyHunts) {
    const LeaderboardId peril{.mode = "campaign", .peril = 3};
    const LeaderboardId daily{.mode = "campaign", .daily = true};
    HighScore looped{"Ann", 90000, 6, "2027-01-02", Difficulty::hard, true};
    looped.loadout = {Hunter::witch, Gun::double_barrel};
    looped.loop = 1;
    HighScore hunt{"Ann", 450, 3, "2027-01-01", Difficulty::normal};
    hunt.loadout = {Hunter::prince, Gun::drum};
    start().add_score(peril, looped);
    start().add_score(daily, hunt);
    start().note_peril_won(3);
    EXPECT_EQ(scratch.read("scores.toml"), sample("scores.toml", 4));

    Profile profile = start();
    EXPECT_EQ(profile.take_warnings(), Texts{});
    EXPECT_EQ(profile.scores(peril), HighScores{looped});
    EXPECT_EQ(profile.scores(daily), HighScores{hunt});
    EXPECT_EQ(profile.scores({"campaign"}), HighScores{});
    EXPECT_EQ(profile.scores({.mode = "campaign", .peril = 2}), HighScores{});
}

TEST_F(Profiles, TheReleasesAchievementsOpenTheirRewards) {
    scratch.write("achievements.toml", sample("achievements.toml"));
    Profile profile = start();
    for (const Achievement achievement : enum_values<Achievement>()) {
        EXPECT_EQ(is_unlocked(reward_of(achievement), profile.keys()),
                  achievement == Achievement::first_blood || achievement == Achievement::hydra);
    }
    EXPECT_EQ(profile.highest_open_peril(), 0);

    profile.settings().unlock_all = true;
    EXPECT_EQ(locked_relics(profile.keys()), Relics{});
    EXPECT_EQ(profile.highest_open_peril(), max_peril);
}

TEST_F(Profiles, EachWinOpensTheNextPerilAndASecondCopyCannotLowerIt) {
    Profile first = start();
    Profile second = start();
    first.unlock(Achievement::hard_won, "2027-01-01");
    EXPECT_EQ(first.highest_open_peril(), 1);
    first.note_peril_won(4);
    first.finish_saving();
    second.note_peril_won(2);
    second.finish_saving();
    EXPECT_EQ(start().highest_open_peril(), 5);
    start().note_peril_won(max_peril);
    EXPECT_EQ(start().highest_open_peril(), max_peril);
}

} // namespace
} // namespace buckshot::profile
