#include "server/saves/save_file.hpp"
#include "tests/server/app/server_fixture.hpp"
#include "tests/support/temp_directory.hpp"

namespace buckshot::test {
namespace {

struct SavedBuild : testing::Test {
    static std::string sample_path(int version) {
        return fmt::format(BUCKSHOT_SOURCE_DIR "/tests/server/app/version-{}/save.toml", version);
    }

    TempDirectory data;
    storage::Warnings warnings;
};

TEST_F(SavedBuild, Version4HoldsItAndRoundTrips) {
    const SavedRun run = server::read_saved_run(sample_path(4), warnings).value();
    EXPECT_EQ(std::pair(run.autosave->stakes, run.autosave->loop), std::pair(Stakes{3}, 1));
    EXPECT_EQ(to_string(run.recovery->stakes.daily.value()), "2027-01-01");
    const Checkpoint::SavedPlayer& mary = run.autosave->players.at(0);
    EXPECT_EQ(mary.build.loadout, (Loadout{Hunter::witch, Gun::mortar}));
    EXPECT_EQ(mary.build.upgrade_list(), (std::vector{Upgrade::fire, Upgrade::shatter}));
    EXPECT_EQ(mary.build.relic_list(), (std::vector{Relic::spur, Relic::imp}));
    EXPECT_EQ(mary.relic_offer, (std::vector{Relic::clover, Relic::wire}));
    EXPECT_EQ(mary.locked_offers, std::vector{Upgrade::echo});
    EXPECT_EQ(std::tuple(mary.relics_owed, mary.stall->rerolls, mary.stall->locked[3]),
              std::tuple(2, 2, true));

    ASSERT_TRUE(server::write_saved_run(data.path / "copy.toml", run, warnings));
    EXPECT_TRUE(server::read_saved_run(data.path / "copy.toml", warnings) == run);
    EXPECT_EQ(warnings, storage::Warnings{});
}

TEST_F(SavedBuild, AnOlderSaveHasThePrinceWithTheDoubleBarrel) {
    const SavedRun run = server::read_saved_run(sample_path(3), warnings).value();
    Build expected;
    expected.upgrades[Upgrade::fire] = 2;
    EXPECT_EQ(run.autosave->players.at(0).build, expected);
}

TEST_F(SavedBuild, AWrongValueIsNamed) {
    for (const auto& [right, wrong, complaint] :
         {std::array{"\"witch\"", "\"which\"", "one of prince, poacher"},
          {"\"mortar\"", "\"morter\"", "one of double, pump"},
          {"\"spur\"", "\"spurs\"", "one of phoenix-feather"},
          {"relics-owed = 2", "relics-owed = 0", "relics-owed"},
          {"peril = 3", "peril = 11", "peril"},
          {"shatter = 1", "shatter = 2", "shatter"}}) {
        std::string text = contents_of(sample_path(4));
        data.write("edited.toml", text.replace(text.find(right), std::string_view(right).size(), wrong));
        warnings.clear();
        EXPECT_FALSE(server::read_saved_run(data.path / "edited.toml", warnings)) << wrong;
        EXPECT_NE(warnings.at(0).find(complaint), std::string::npos) << warnings.at(0);
    }
}

TEST_F(SavedBuild, AResumedRunKeepsItsOwnHunterAndMoreThanSixUpgrades) {
    Checkpoint point = server::read_saved_run(sample_path(4), warnings).value().autosave.value();
    point.players.resize(1);
    Checkpoint::SavedPlayer& mary = point.players[0];
    mary.key.reset();
    mary.stall.reset();
    for (const UpgradeDef& row : std::span(upgrades).first(17)) {
        mary.build.upgrades[row.upgrade] = static_cast<std::uint8_t>(row.max_level);
    }
    ServerFixture lan(MatchSettings{}.resuming(point));
    const Guest& guest =
        lan.join({.name = mary.name, .auto_ready = true, .kit = {{Hunter::friar, Gun::drum}}});
    lan.run(2s);
    const View& view = guest.session.view();
    EXPECT_EQ(guest.self().build, mary.build);
    EXPECT_EQ(view.primary()->choice.value().options, (std::vector<Reward>{Relic::clover, Relic::wire}));
    EXPECT_EQ(std::pair(view.stakes.peril, view.match_state.campaign()->loop), std::pair(3, 1));
}

} // namespace
} // namespace buckshot::test
