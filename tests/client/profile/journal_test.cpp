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
    data.write("journal.toml", "version = 2");
    add_and_quit(spider_kills(1));
    EXPECT_EQ(data.read("journal.toml"), "version = 2");
}

TEST_F(JournalFile, CountsStopAtALimitThatCanBeReadBack) {
    add_and_quit(spider_kills(max_journal_count));
    add_and_quit(spider_kills(1));
    EXPECT_EQ(stored(), spider_kills(max_journal_count));
}

} // namespace
} // namespace buckshot::profile
