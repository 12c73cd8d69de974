#include "client/profile/profile.hpp"
#include "tests/support/temp_directory.hpp"

#include <gtest/gtest.h>

namespace buckshot::profile {
namespace {

struct JournalFile : testing::Test {
    static Journal spider_kills(std::int64_t kills) {
        Journal news;
        news.modes[Mode::classic].stats[Stat::kills] = kills;
        news.foes[EntityType::spider] = {true, kills, 0};
        return news;
    }
    void add_and_quit(const Journal& news) const {
        Profile profile(data.path);
        profile.add_to_journal(news);
        profile.save();
    }
    [[nodiscard]] Journal stored() const { return Profile(data.path).journal(); }

    TempDirectory data;
};

TEST_F(JournalFile, Version1LoadsAndGrows) {
    std::filesystem::copy(BUCKSHOT_SOURCE_DIR "/tests/client/profile/version-1/journal.toml", data.path);
    EXPECT_EQ(Profile(data.path).take_warnings(), storage::Warnings{});
    Journal journal = stored();
    EXPECT_EQ(journal.modes[Mode::campaign], (Totals{3, 1, {{324000, 6100, 4700, 3050, 41200, 2450, 7}}}));
    EXPECT_EQ(journal.all_modes().runs, 15);
    EXPECT_EQ(journal.foes[EntityType::hydra], (FoeTotals{true, 1, 4}));
    EXPECT_TRUE(journal.foes[EntityType::stitched].met);
    EXPECT_FALSE(journal.foes[EntityType::queen].met);

    add_and_quit(spider_kills(5));
    journal += spider_kills(5);
    EXPECT_EQ(stored(), journal);
}

TEST_F(JournalFile, Version2LoadsItsFinds) {
    std::filesystem::copy(BUCKSHOT_SOURCE_DIR "/tests/client/profile/version-2/journal.toml", data.path);
    EXPECT_EQ(Profile(data.path).take_warnings(), storage::Warnings{});
    Build build{{Hunter::witch, Gun::double_barrel}};
    build.upgrades[Upgrade::hellfire] = 1;
    build.relics[Relic::iron_acorn] = true;
    EXPECT_EQ(stored().finds, Finds::in(build));
    EXPECT_EQ(stored().modes[Mode::horde].wins, 1);
    EXPECT_EQ(stored().foes[EntityType::broodmother], (FoeTotals{true, 3, 1}));
}

TEST_F(JournalFile, TwoCopiesOfTheGameKeepEachOthersFindsOnce) {
    Profile first(data.path);
    Profile second(data.path);
    first.add_to_journal({.finds = Finds::in({{Hunter::witch, Gun::drum}})});
    second.add_to_journal({.finds = Finds::in({{Hunter::friar, Gun::drum}})});
    for (Profile* const profile : {&first, &second}) {
        profile->save();
        profile->finish_saving();
    }
    EXPECT_TRUE(stored().finds.hunters[Hunter::witch] && stored().finds.hunters[Hunter::friar]);
    const std::string text = data.read("journal.toml");
    EXPECT_NE(text.find("drum"), std::string::npos);
    EXPECT_EQ(text.find("drum"), text.rfind("drum"));
}

TEST_F(JournalFile, AnUnknownFindIsReportedAndKept) {
    data.write("journal.toml", "guns = [{ id = \"oops\" }, { id = \"pump\" }]\nversion = 2\n");
    const storage::Warnings warnings = Profile(data.path).take_warnings();
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_NE(warnings[0].find("must name a gun"), std::string::npos) << warnings[0];
    add_and_quit({.finds = Finds::in({{.gun = Gun::drum}})});
    EXPECT_TRUE(stored().finds.guns[Gun::pump] && stored().finds.guns[Gun::drum]);
    EXPECT_NE(data.read("journal.toml").find("oops"), std::string::npos);
}

TEST_F(JournalFile, NewsShowsAtOnceAndIsSavedOnce) {
    Profile profile(data.path);
    profile.add_to_journal(spider_kills(2));
    EXPECT_EQ(profile.journal(), spider_kills(2));
    profile.save();
    profile.add_to_journal(spider_kills(3));
    profile.finish_saving();
    EXPECT_EQ(profile.journal(), spider_kills(5));
    profile.save();
    profile.save();
    profile.finish_saving();
    EXPECT_EQ(stored(), spider_kills(5));
}

TEST_F(JournalFile, TwoCopiesOfTheGameAddUp) {
    Profile first(data.path);
    Profile second(data.path);
    for (Profile* const profile : {&first, &second, &first}) {
        profile->add_to_journal(spider_kills(10));
        profile->save();
        profile->finish_saving();
    }
    EXPECT_EQ(stored(), spider_kills(30));
}

TEST_F(JournalFile, AFaultIsReportedAndKeptWhileCountingGoesOn) {
    for (const std::string rows :
         {R"([{ id = "spider", kills = "oops" }])", R"([{ id = "spider", oops = 3 }])",
          R"([{ id = "oops", kills = 3 }])", R"(["oops"])", R"("oops")"}) {
        data.write("journal.toml", "monsters = " + rows + "\nversion = 1\n");
        const storage::Warnings warnings = Profile(data.path).take_warnings();
        ASSERT_EQ(warnings.size(), 1U) << rows;
        EXPECT_TRUE(warnings[0].starts_with("journal.toml line 1")) << warnings[0];
        add_and_quit(spider_kills(4));
        EXPECT_EQ(stored(), spider_kills(4)) << rows;
        EXPECT_NE(data.read("journal.toml").find("oops"), std::string::npos) << rows;
    }
}

TEST_F(JournalFile, ANewerVersionIsLeftAlone) {
    data.write("journal.toml", "version = 3");
    add_and_quit(spider_kills(1));
    EXPECT_EQ(data.read("journal.toml"), "version = 3");
}

TEST_F(JournalFile, CountsStopAtALimitThatCanBeReadBack) {
    add_and_quit(spider_kills(max_journal_count));
    add_and_quit(spider_kills(1));
    EXPECT_EQ(stored(), spider_kills(max_journal_count));
}

} // namespace
} // namespace buckshot::profile
