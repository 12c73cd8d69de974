#include "common/base/error.hpp"
#include "server/dedicated/options.hpp"
#include "server/match/save_file.hpp"
#include "server/sim/entities/pickup.hpp"
#include "tests/server/app/server_fixture.hpp"
#include "tests/support/temp_directory.hpp"

#include <numeric>

namespace buckshot::host {
namespace {

struct Recovery : testing::Test {
    Scratch scratch;
    store::Notices notices;
    const std::string sample =
        contents_of(BUCKSHOT_SOURCE_DIR "/tests/server/dedicated/version-1/recovery.toml");

    std::optional<RecoveryPoint> load() { return load_recovery_point(scratch.path, notices); }
    [[nodiscard]] MatchSettings continued(std::vector<std::string> flags = {}) const {
        flags.insert(flags.end(), {"--continue", "--data-dir", scratch.path.string()});
        return dedicated::read_options(flags).value().match;
    }

    /// Brings a party to a lull, in which `guest` buys a recovery point.
    static void buy_point(test::Party& party, test::Guest& guest) {
        party.edit_world().situation.ticks_left = 1;
        party.edit_world().players.front().coins = 77;
        party.run(500ms);
        guest.session.buy(Ware::recovery);
        party.run(500ms);
    }
};

TEST_F(Recovery, TheFirstFormatOpensWholeAndIsSavedAsItWas) {
    scratch.write("recovery.toml", sample);
    RecoveryPoint expected{UINT64_MAX,
                           Difficulty::hard,
                           true,
                           13,
                           48210,
                           2,
                           612,
                           Companion::dead,
                           {{"Мэри \"M\"", 64, 17, 1}, {"Bot"}}};
    expected.hunters[0].build[Upgrade::multi_shot] = 2;
    expected.hunters[0].build[Upgrade::fire] = 3;
    EXPECT_TRUE(load() == expected);
    expected.wave = 14;
    EXPECT_TRUE(save_recovery_point(scratch.path, expected, notices));
    EXPECT_TRUE(load() == expected);
    EXPECT_TRUE(notices.empty());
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
        notices.clear();
        EXPECT_FALSE(load().has_value()) << wrong;
        EXPECT_TRUE(says_only(notices, word));
        EXPECT_THROW(std::ignore = continued(), Failure);
        EXPECT_EQ(scratch.read("recovery.toml"), text);
    }
}

TEST_F(Recovery, ContinueNeedsAPointAndNoOtherStart) {
    EXPECT_THROW(std::ignore = continued(), Failure);
    scratch.write("recovery.toml", sample);
    EXPECT_EQ(continued().mode, Mode::campaign);
    EXPECT_EQ(continued().difficulty, Difficulty::hard);
    EXPECT_THROW(std::ignore = continued({"--wave", "3"}), UsageError);
    EXPECT_THROW(std::ignore = continued({"--mode", "snake"}), UsageError);
    EXPECT_THROW(std::ignore = continued({"--difficulty", "cruel"}), UsageError);
}

TEST_F(Recovery, ABoughtPointIsStoredAndAnotherServerResumesItInThatLull) {
    test::Party first({.mode = Mode::campaign, .difficulty = Difficulty::easy, .seed = 5, .first_wave = 14});
    first.server.keep_recovery_points_in(scratch.path);
    test::Guest& buyer = first.play();
    first.edit_world().score = 1234;
    first.edit_world().situation.lives = 2;
    first.edit_world().situation.combo_left = to_ticks(30s);
    buy_point(first, buyer);
    EXPECT_EQ(lines_heard(buyer, "The run is saved after wave 14."), 1);

    test::Party second(continued());
    const View& before = buyer.session.view();
    const View& after = second.play().session.view();
    EXPECT_EQ(after.situation.stage, Stage::lull);
    EXPECT_EQ(
        std::tie(after.seed, after.difficulty, after.wave, after.score, after.coins, after.situation.lives),
        std::tie(before.seed, before.difficulty, before.wave, before.score, before.coins,
                 before.situation.lives));
    EXPECT_EQ(after.situation.combo_left, before.situation.combo_left);
    EXPECT_TRUE(after.gear.build == before.gear.build);
    EXPECT_FALSE(after.ranked) << "a run that began at a later wave stays out of the high scores";
    EXPECT_EQ(std::ranges::count(second.world().scene.monsters.kind, MonsterKind::rabbit), 1);
}

TEST_F(Recovery, EachHunterGoesToThePlayerOfThatNameEvenOneWhoComesLate) {
    scratch.write("recovery.toml", sample);
    test::Party party(continued());
    const test::Guest& stranger = party.play();
    const test::Guest& mary = party.enter("Мэри \"M\"");
    EXPECT_EQ(mary.self().hp, 64);
    EXPECT_EQ(mary.session.view().gear.build[Upgrade::fire], 3);
    EXPECT_EQ(stranger.self().hp, 100);
    EXPECT_FALSE(stranger.session.view().gear.build == Build{}) << "a stranger catches up";
}

TEST_F(Recovery, APointThatCannotBeStoredIsSaidToBeSoAndStillServesTheNextRun) {
    scratch.write("file", "");
    test::Party party({.mode = Mode::campaign, .seed = 5, .first_wave = 2});
    party.server.keep_recovery_points_in(scratch.path / "file" / "below");
    test::Guest& buyer = party.play();
    buy_point(party, buyer);
    EXPECT_TRUE(holds(buyer.session.chat().back().text, "could not store"));

    party.server.restart();
    EXPECT_EQ(party.world().situation.stage, Stage::lull);
    party.server.match().choose_mode(Mode::campaign);
    party.server.restart();
    EXPECT_EQ(party.world().situation.stage, Stage::wave);
}

TEST_F(Recovery, OneWhoComesBackMuchLaterAlsoCatchesUpOnWhatWasFoundMeanwhile) {
    scratch.write("recovery.toml", sample);
    test::Party party(continued());
    party.play();
    party.edit_world().coins_found += 500;
    const Build& build = party.enter("Мэри \"M\"").session.view().gear.build;
    EXPECT_EQ(build[Upgrade::fire], 3);
    EXPECT_GT(std::accumulate(build.values.begin(), build.values.end(), 0), 12);
}

TEST_F(Recovery, OneWhoSavedWithOnlyBotsMayComeBackUnderAnyName) {
    test::Party first({.mode = Mode::campaign, .seed = 5, .bots = 2, .first_wave = 2});
    test::Guest& buyer = first.play();
    first.edit_world().body(*first.world().find(buyer.session.self())).gear.ghosts = 5;
    sim::share_coins(first.edit_world(), 100);
    buy_point(first, buyer);
    buyer.session.rename("Another");
    first.run(500ms);
    first.server.restart();
    EXPECT_EQ(first.world().body(*first.world().find(buyer.session.self())).gear.ghosts, 5);
}

TEST_F(Recovery, TheGravitronsDeviceIsStillThereUntilTheNextBoss) {
    for (const auto& [wave, devices] : {std::pair{7, 0}, {8, 1}, {11, 1}, {12, 0}}) {
        test::Party party(MatchSettings{}.resuming({.wave = wave}));
        party.play();
        EXPECT_EQ(sim::count_of_kind(party.world(), MonsterKind::device), devices) << wave;
        EXPECT_EQ(std::ssize(party.world().scene.fields), devices) << wave;
    }
}

} // namespace
} // namespace buckshot::host
