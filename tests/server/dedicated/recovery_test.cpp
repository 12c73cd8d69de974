#include "common/base/error.hpp"
#include "server/dedicated/options.hpp"
#include "server/saves/save_directory.hpp"
#include "server/sim/entities/pickup.hpp"
#include "tests/server/app/server_fixture.hpp"
#include "tests/support/temp_directory.hpp"

#include <numeric>
#include <tuple>
#include <utility>

namespace buckshot::server {
namespace {

struct Recovery : testing::Test {
    TempDirectory scratch;
    storage::Warnings warnings;
    const std::string sample =
        contents_of(BUCKSHOT_SOURCE_DIR "/tests/server/dedicated/version-1/recovery.toml");

    std::optional<Checkpoint> load() {
        const std::vector<SavedRun> runs = list_saved_runs(scratch.path, warnings);
        return runs.empty() ? std::nullopt : runs.front().recovery;
    }
    [[nodiscard]] MatchSettings continued(std::vector<std::string> flags = {}) const {
        flags.insert(flags.end(), {"--continue", "--data-dir", scratch.path.string()});
        const dedicated::ServerOptions options = dedicated::read_options(flags).value();
        return options.match.resuming(options.saved_run.value().point());
    }

    /// Advances the run to a lull, in which `guest` buys a recovery point.
    static void buy_point(test::ServerFixture& fixture, test::Guest& guest) {
        fixture.edit_world().match_state.campaign()->ticks_left = 1;
        fixture.edit_world().players.front().coins = 77;
        fixture.run(500ms);
        guest.session.buy(Ware::recovery);
        fixture.run(250ms);
        fixture.server.saves().finish();
        fixture.run(250ms);
    }
};

TEST_F(Recovery, FormatVersion1LoadsAndRoundTrips) {
    scratch.write("recovery.toml", sample);
    Checkpoint expected{UINT64_MAX,
                        Difficulty::hard,
                        true,
                        13,
                        48210,
                        2,
                        612,
                        CompanionState::dead,
                        {{"Мэри \"M\"", 64, 17, 1}, {"Bot"}}};
    expected.players[0].build.upgrades[Upgrade::multi_shot] = 2;
    expected.players[0].build.upgrades[Upgrade::fire] = 3;
    expected.players[0].coins_found = expected.players[1].coins_found = expected.coins_found;
    EXPECT_TRUE(load() == expected);
    expected.wave = 14;
    SavedRun run = list_saved_runs(scratch.path, warnings).at(0);
    run.recovery = expected;
    EXPECT_TRUE(SaveDirectory(scratch.path, SaveKind::dedicated).store(run, warnings));
    EXPECT_EQ(scratch.read("recovery.toml"), sample);
    EXPECT_TRUE(load() == expected);
    EXPECT_TRUE(warnings.empty());
}

TEST_F(Recovery, AWrongValueIsNamedAndTheFileIsLeftAlone) {
    for (const auto& [right, wrong, word] :
         std::to_array<std::array<std::string, 3>>({{"wave = 13", "wave = 20", "wave"},
                                                    {"lives = 2", "lives = 0", "lives"},
                                                    {"\"hard\"", "\"cruel\"", "easy, normal, hard"},
                                                    {"fire = 3", "fire = 4", "fire"},
                                                    {"fire = 3", "frie = 3", "frie"},
                                                    {"615\"", "616\"", "seed"},
                                                    {"hp = 64, ", "", "hp"}})) {
        std::string text = sample;
        text.replace(text.find(right), right.size(), wrong);
        scratch.write("recovery.toml", text);
        warnings.clear();
        EXPECT_FALSE(load().has_value()) << wrong;
        EXPECT_TRUE(has_only_warning(warnings, word));
        EXPECT_THROW(std::ignore = continued(), RuntimeError);
        EXPECT_EQ(scratch.read("recovery.toml"), text);
    }
}

TEST_F(Recovery, ContinueNeedsARecoveryPointAndRejectsConflictingFlags) {
    EXPECT_THROW(std::ignore = continued(), RuntimeError);
    scratch.write("recovery.toml", sample);
    EXPECT_EQ(continued().mode, Mode::campaign);
    EXPECT_EQ(continued().difficulty, Difficulty::hard);
    EXPECT_THROW(std::ignore = continued({"--wave", "3"}), UsageError);
    EXPECT_THROW(std::ignore = continued({"--mode", "snake"}), UsageError);
    EXPECT_THROW(std::ignore = continued({"--difficulty", "cruel"}), UsageError);
}

TEST_F(Recovery, ABoughtPointIsStoredAndAnotherServerResumesItInThatLull) {
    test::ServerFixture first(
        {.mode = Mode::campaign, .difficulty = Difficulty::easy, .seed = 5, .first_wave = 14});
    first.server.saves().open(scratch.path, SaveKind::dedicated);
    const Identity identity = Identity::generate();
    test::Guest& buyer = first.play({}, identity);
    first.edit_world().score = 1234;
    first.edit_world().match_state.campaign()->lives = 2;
    first.edit_world().match_state.campaign()->combo_left = to_ticks(30s);
    buy_point(first, buyer);
    EXPECT_EQ(chat_lines(buyer, "The run is saved after wave 14."), 1);

    test::ServerFixture second(continued());
    const View& before = buyer.session.view();
    const View& after = second.play({}, identity).session.view();
    EXPECT_EQ(after.match_state.campaign()->phase, CampaignPhase::lull);
    EXPECT_EQ(std::tie(after.seed, after.difficulty, after.wave, after.score, after.primary()->coins,
                       after.match_state.campaign()->lives),
              std::tie(before.seed, before.difficulty, before.wave, before.score, before.primary()->coins,
                       before.match_state.campaign()->lives));
    EXPECT_EQ(after.match_state.campaign()->combo_left, before.match_state.campaign()->combo_left);
    EXPECT_TRUE(after.primary()->status.build.upgrades == before.primary()->status.build.upgrades);
    EXPECT_FALSE(after.ranked) << "a run that began at a later wave stays out of the high scores";
    EXPECT_EQ(std::ranges::count(second.world().state.entities.type, EntityType::companion), 1);
}

TEST_F(Recovery, ASavedPlayerIsRestoredByNameEvenForALateJoiner) {
    scratch.write("recovery.toml", sample);
    test::ServerFixture fixture(continued());
    const test::Guest& stranger = fixture.play();
    const test::Guest& mary = fixture.enter("Мэри \"M\"");
    EXPECT_EQ(mary.self().hp, 64);
    EXPECT_EQ(mary.session.view().primary()->status.build.upgrades[Upgrade::fire], 3);
    EXPECT_EQ(stranger.self().hp, 100);
    EXPECT_FALSE(stranger.session.view().primary()->status.build.upgrades == UpgradeLevels{})
        << "a stranger catches up";
}

TEST_F(Recovery, AFailedSaveIsAnnouncedAndTheNextRunStillResumesThePoint) {
    scratch.write("file", "");
    test::ServerFixture fixture({.mode = Mode::campaign, .seed = 5, .first_wave = 2});
    fixture.server.saves().open(scratch.path / "file" / "below", SaveKind::dedicated);
    test::Guest& buyer = fixture.play();
    buy_point(fixture, buyer);
    EXPECT_TRUE(contains(buyer.session.chat().back().text, "could not store"));

    fixture.server.restart();
    EXPECT_EQ(fixture.world().match_state.campaign()->phase, CampaignPhase::lull);
    fixture.server.match().choose_mode(Mode::campaign);
    fixture.server.restart();
    EXPECT_EQ(fixture.world().match_state.campaign()->phase, CampaignPhase::wave);
}

TEST_F(Recovery, ALateRestoredPlayerAlsoCatchesUpOnCoinsFoundSinceTheSave) {
    scratch.write("recovery.toml", sample);
    test::ServerFixture fixture(continued());
    fixture.play();
    fixture.edit_world().coins_found += 500;
    const UpgradeLevels& levels = fixture.enter("Мэри \"M\"").session.view().primary()->status.build.upgrades;
    EXPECT_EQ(levels[Upgrade::fire], 3);
    int count = 0;
    for (const UpgradeDef& row : upgrades) {
        // An evolution stands for all the levels of its parts.
        count += levels[row.upgrade] *
                 (row.parts ? def(row.parts->front()).max_level + def(row.parts->back()).max_level : 1);
    }
    EXPECT_GT(count, 12);
}

TEST_F(Recovery, APlayerWhoSavedWithOnlyBotsIsRestoredUnderAnyName) {
    test::ServerFixture first({.mode = Mode::campaign, .seed = 5, .bots = 2, .first_wave = 2});
    test::Guest& buyer = first.play();
    first.edit_world().predicted(*first.world().find(buyer.session.self())).status.ghosts = 5;
    sim::share_coins(first.edit_world(), 100);
    buy_point(first, buyer);
    buyer.session.rename("Another");
    first.run(500ms);
    first.server.restart();
    first.run(100ms);
    EXPECT_EQ(first.world().predicted(*first.world().find(buyer.session.self())).status.ghosts, 5);
}

TEST_F(Recovery, TheGravitronsDeviceIsStillThereUntilTheNextBoss) {
    for (const auto& [wave, devices] : {std::pair{7, 0}, {8, 1}, {11, 1}, {12, 0}}) {
        test::ServerFixture fixture(MatchSettings{}.resuming({.wave = wave}));
        fixture.play();
        EXPECT_EQ(sim::count_of_type(fixture.world(), EntityType::gravity_device), devices) << wave;
        EXPECT_EQ(std::ssize(fixture.world().state.force_fields), devices) << wave;
    }
}

} // namespace
} // namespace buckshot::server
