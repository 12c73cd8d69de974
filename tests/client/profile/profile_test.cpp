#include "client/input/control_names.hpp"
#include "client/profile/profile.hpp"
#include "common/math/random.hpp"
#include "common/platform/files.hpp"
#include "common/storage/toml.hpp"
#include "tests/support/temp_directory.hpp"

#include <utility>

namespace buckshot::profile {
namespace {

using input::Action;
using input::BindingSlot;
using input::key;
using Texts = std::vector<std::string>;

const LeaderboardId solo{"classic", false};
const LeaderboardId coop{"classic", true};

std::string sample(const std::string& name, int version = 1) {
    return contents_of(BUCKSHOT_SOURCE_DIR "/tests/client/profile/version-" + std::to_string(version) + "/" +
                       name);
}

/// Version 3 of scores.toml writes the rows of earlier versions as they did.
std::string as_version_3(std::string text) {
    return text.replace(text.find_last_of("12"), 1, "3");
}

HighScore points(std::uint32_t score, const std::string& name = "Ann") {
    return {name, score, 3, "2026-12-25"};
}

Settings sample_settings() {
    Settings settings{"Zoë \"Пётр\"", 90, 60, 30, false, 0, 50, 20};
    settings.camera_lead = true;
    settings.touch_controls = false;
    settings.net_graph = true;
    settings.bindings.bind(Action::up, BindingSlot::first, key(SDL_SCANCODE_I));
    settings.bindings.bind(Action::fire, BindingSlot::first, {});
    settings.bindings.bind(Action::fire, BindingSlot::pad,
                           input::button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER));
    settings.bindings.bind(Action::reload, BindingSlot::second, input::mouse(SDL_BUTTON_X1));
    settings.bindings.bind(Action::reload, BindingSlot::pad, input::trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT));
    // The sample file predates these actions, and binds some of their default controls to other actions.
    settings.bindings.bind(Action::map_ping, BindingSlot::first, key(SDL_SCANCODE_Q));
    settings.bindings.bind(Action::map_ping, BindingSlot::second, input::mouse(SDL_BUTTON_RIGHT));
    settings.bindings.bind(Action::dodge, BindingSlot::second, {});
    settings.bindings.bind(Action::dodge, BindingSlot::pad, input::trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT));
    settings.bindings.bind(Action::ghost, BindingSlot::first, key(SDL_SCANCODE_F));
    settings.bindings.bind(Action::ghost, BindingSlot::pad, input::button(SDL_CONTROLLER_BUTTON_X));
    return settings;
}

/// Every setting that version 2 added differs from its default.
Settings version_2_settings() {
    Settings settings = sample_settings();
    settings.high_contrast = true;
    settings.hud_size = InterfaceSize::small;
    settings.text_size = InterfaceSize::large;
    settings.aim_assist = 60;
    settings.auto_fire = true;
    settings.fire_mode = input::FireMode::toggle;
    settings.move_dead_zone = 30;
    settings.aim_dead_zone = 10;
    settings.game_speed = 70;
    settings.monitor = 2;
    settings.window = {-8, 40, 1000, 600, true};
    settings.vsync = false;
    settings.frame_limit = 144;
    settings.bindings.bind(Action::pause, BindingSlot::first, key(SDL_SCANCODE_P));
    return settings;
}

struct Profiles : testing::Test {
    TempDirectory scratch;

    [[nodiscard]] Profile start() const { return Profile(scratch.path); }
    void write_settings(const std::string& lines) const {
        scratch.write("settings.toml", lines + "\nversion = 1\n");
    }
};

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

TEST_F(Profiles, ReadsSettingsVersion2) {
    scratch.write("settings.toml", sample("settings.toml", 2));
    EXPECT_EQ(start().settings(), version_2_settings());
    EXPECT_EQ(start().take_warnings(), Texts{});
}

TEST_F(Profiles, Version1SettingsAreLeftAloneUntilAChangeAndThenLoseNothing) {
    for (const char* name : {"settings.toml", "settings-campaign.toml"}) {
        scratch.write("settings.toml", sample(name));
        start().save();
        EXPECT_EQ(scratch.read("settings.toml"), sample(name));
        Profile profile = start();
        EXPECT_EQ(profile.settings(), sample_settings());
        profile.settings() = version_2_settings();
        profile.save();
        profile.finish_saving();
        EXPECT_EQ(start().settings(), version_2_settings());
        EXPECT_EQ(start().recent_servers().size(), 2U);
        EXPECT_EQ(start().take_warnings(), Texts{});
    }
}

TEST_F(Profiles, AChoiceIsReadInAnyCase) {
    write_settings("hud-size = 'LARGE'\nfire-mode = 'Toggle'");
    EXPECT_EQ(start().settings(),
              (Settings{.hud_size = InterfaceSize::large, .fire_mode = input::FireMode::toggle}));
}

TEST_F(Profiles, AScoreAndACampaignKeepTheirLowestSpeed) {
    HighScore slowed = points(450);
    slowed.speed = 70;
    start().add_score(solo, slowed);
    for (const Percent speed : {80, 60, 90}) {
        start().note_speed(RunId{0xA7}, speed);
    }
    start().note_speed(RunId{0xB8}, max_percent);
    EXPECT_EQ(scratch.read("scores.toml"), sample("scores.toml", 3));
    EXPECT_EQ(start().scores(solo), HighScores{slowed});
    EXPECT_EQ(start().lowest_speed_of(RunId{0xA7}), 60);
    EXPECT_EQ(start().lowest_speed_of(RunId{0xB8}), max_percent);
    EXPECT_EQ(start().take_warnings(), Texts{});
}

TEST_F(Profiles, WritesTheSamples) {
    Profile profile = start();
    profile.settings() = version_2_settings();
    profile.remember_server("localhost");
    profile.remember_server("127.0.0.1:27700");
    profile.add_score(solo, {"Ann", 450, 4, "2026-12-01"});
    profile.add_score(solo, {"Пётр", 1980, 17, "2026-12-02"});
    profile.add_score(coop, {"Ann", 3000, 15, "2026-12-03"});
    profile.add_score({"from-the-future"}, {"Zoë", 7, 1, "2026-12-04"});
    profile.finish_saving();
    EXPECT_EQ(scratch.read("settings.toml"), sample("settings.toml", 2));
    EXPECT_EQ(scratch.read("scores.toml"), as_version_3(sample("scores.toml")));
}

TEST_F(Profiles, ACampaignScoreKeepsItsDifficultyAndWhetherItWasWon) {
    const LeaderboardId campaign{"campaign"};
    const HighScore lost{"Ann", 900, 7, "2026-12-19", Difficulty::easy};
    const HighScore won{"Ann", 52000, 20, "2026-12-20", Difficulty::hard, true};
    start().add_score(campaign, lost);
    start().add_score(campaign, won);
    EXPECT_EQ(scratch.read("scores.toml"), as_version_3(sample("scores-campaign.toml")));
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
    EXPECT_EQ(scratch.read("scores.toml"), as_version_3(sample("scores.toml", 2)));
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

TEST_F(Profiles, AHatIsStoredByItsNameAndReadInAnyCase) {
    write_settings("hat = 'Pink'");
    Profile profile = start();
    EXPECT_EQ(profile.settings().hat, 3);
    profile.settings().hat = 15;
    profile.save();
    profile.finish_saving();
    EXPECT_TRUE(contains(scratch.read("settings.toml"), R"(hat = "lilac")"));
}

TEST_F(Profiles, HostingChoicesAreWrittenAndRead) {
    Hosting hosting{27700, 4, "sésame \"12.50\""};
    scratch.write("hosting.toml", sample("hosting.toml"));
    EXPECT_EQ(start().hosting(), hosting);
    hosting.internet = true;
    scratch.write("hosting.toml", sample("hosting.toml", 2));
    EXPECT_EQ(start().hosting(), hosting);
    hosting.web = true;
    start().remember_hosting(hosting);
    EXPECT_EQ(scratch.read("hosting.toml"), sample("hosting.toml", 3));
    EXPECT_EQ(start().hosting(), hosting);

    scratch.write("hosting.toml", "port = 70000\nmax-players = 4\nversion = 1");
    EXPECT_TRUE(has_only_warning(start().take_warnings(), "hosting.toml line 1: port must be"));
    EXPECT_EQ(start().hosting(), Hosting{.max_players = 4});
}

TEST_F(Profiles, TheLastThreeServersInvitesAreKeptWhereOnlyTheOwnerCanRead) {
    const auto invite = [](std::uint8_t server, std::uint8_t secret) {
        return Invite{{server}, {secret}, false, {{{loopback_ip, default_port}}}};
    };
    for (const RecentInvite& recent : {RecentInvite{"First", invite(1, 1)},
                                       {"Ann's game", invite(2, 1)},
                                       {"Bo", invite(3, 1)},
                                       {"Zoë \"Z\"", invite(4, 1)},
                                       {"Ann's game", invite(2, 2)}}) {
        start().remember_invite(recent);
    }
    EXPECT_EQ(scratch.read("recent-invites.toml"), sample("recent-invites.toml"));
    EXPECT_EQ(start().recent_invites(),
              (std::vector<RecentInvite>{
                  {"Ann's game", invite(2, 2)}, {"Zoë \"Z\"", invite(4, 1)}, {"Bo", invite(3, 1)}}));
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(scratch.path / "recent-invites.toml").permissions(),
              perms::owner_read | perms::owner_write);

    std::string damaged = sample("recent-invites.toml");
    scratch.write("recent-invites.toml", damaged.erase(damaged.find("SBINV1") + 9, 1));
    EXPECT_TRUE(has_only_warning(start().take_warnings(), "line 2: invite cannot be used"));
    EXPECT_EQ(start().recent_invites().size(), 2U);
}

TEST_F(Profiles, EachServersLatestKeyIsWrittenAndRead) {
    start().remember_server_key("localhost:27616", {{1}});
    start().remember_server_key("127.0.0.1:27700", {{0xAB, 2}});
    start().remember_server_key("localhost:27616", {{3}});
    std::string text = sample("servers.toml");
    EXPECT_EQ(scratch.read("servers.toml"), text);
    EXPECT_EQ(start().server_key("localhost:27616"), IdentityKey{{3}});
    EXPECT_EQ(start().server_key("localhost:27700"), std::nullopt);

    scratch.write("servers.toml", text.erase(text.find("ab02"), 1));
    EXPECT_TRUE(has_only_warning(start().take_warnings(), "servers.toml line 2: key must be 64"));
    EXPECT_EQ(start().server_key("localhost:27616"), IdentityKey{{3}});
}

TEST(ServerKeys, TheServerJoinedLongestAgoIsForgottenFirstAndAFullFileCanBeRead) {
    const auto address = [](std::size_t number) {
        return std::string(250, 'a') + ":" + std::to_string(number);
    };
    storage::Table table;
    for (std::size_t number = 0; number < max_server_keys; ++number) {
        put_server_key(table, address(number), {});
    }
    put_server_key(table, address(0), {});
    put_server_key(table, "new", {});
    const ServerKeys keys =
        storage::read_quietly(storage::parse_toml(storage::to_toml(table)), read_server_keys);
    EXPECT_EQ(keys.size(), max_server_keys);
    EXPECT_TRUE(keys.contains(address(0)));
    EXPECT_FALSE(keys.contains(address(1)));
}

TEST_F(Profiles, AnyBindingsComeBackAsTheyWereSaved) {
    Random random{4};
    Profile profile = start();
    for (int round = 0; round < 40; ++round) {
        for (int changes = 0; changes < 30; ++changes) {
            const input::Control control{static_cast<input::ControlType>(random.next_int(5)),
                                         random.next_int(random.chance(0.5F) ? 8 : 230)};
            profile.settings().bindings.bind(
                static_cast<Action>(random.next_int(input::bindable_actions.size())),
                input::slots[random.next_int(input::slots.size())], control);
        }
        profile.save();
        profile.finish_saving();
        ASSERT_EQ(start().settings(), profile.settings());
        ASSERT_EQ(start().take_warnings(), Texts{});
    }
}

TEST_F(Profiles, AnInvalidLineIsReportedKeepsItsDefaultAndSurvivesASave) {
    for (const std::string line : {"shake = 101",
                                   "shake = -1",
                                   "shaek = 5",
                                   R"(name = " ")",
                                   R"(name = "12345678901234567")",
                                   "net-graph = 1",
                                   R"(bindings.jump = ["J"])",
                                   R"(bindings.fire = ["Spcae"])",
                                   R"(bindings.fire = ["Escape"])",
                                   R"(bindings.fire = ["J", "J"])",
                                   R"(bindings.fire = ["J", "K", "L"])",
                                   "recent-servers = [1]",
                                   R"(hat = "tartan")",
                                   R"(hud-size = "huge")",
                                   "text-size = 2",
                                   "fire-mode = true",
                                   "game-speed = 49",
                                   "game-speed = 0.5",
                                   "move-dead-zone = 61",
                                   "monitor = 0",
                                   "frame-limit = 5",
                                   "frame-limit = -1",
                                   "window = 5",
                                   "window.x = 1\nwindow.y = 1\nwindow.width = 600",
                                   R"(bindings.pause = ["Escape"])"}) {
        write_settings("flash = 10\n" + line);
        Profile profile = start();
        EXPECT_TRUE(has_only_warning(profile.take_warnings(), "settings.toml line 2: ")) << line;
        EXPECT_EQ(profile.settings(), Settings{.flash = 10}) << line;
        profile.settings().flash = 20;
        profile.save();
        profile.finish_saving();
        EXPECT_NE(scratch.read("settings.toml").find(line), std::string::npos) << line;
    }
}

TEST_F(Profiles, HandWrittenBindingsMayBeShortAndTakeAnotherActionsDefault) {
    write_settings("bindings.reload = ['pad a', 'space']\nbindings.marker = ['Space']");
    Profile profile = start();
    const input::Bindings& bindings = profile.settings().bindings;
    EXPECT_EQ(bindings.at(Action::reload, BindingSlot::first), key(SDL_SCANCODE_SPACE));
    EXPECT_EQ(bindings.at(Action::reload, BindingSlot::pad), input::button(SDL_CONTROLLER_BUTTON_A));
    EXPECT_EQ(bindings.at(Action::fire, BindingSlot::second), input::Control{});
    EXPECT_TRUE(
        has_only_warning(profile.take_warnings(), R"(line 2: marker has "Space", which is bound twice)"));
}

TEST_F(Profiles, AnyTypedNameIsSanitisedAndSavedSafely) {
    for (const auto& [typed, kept] :
         std::vector<std::pair<std::string, std::string>>{{"\"\nshake = 0", "\"shake = 0"},
                                                          {"ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ", "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ"},
                                                          {"\\\xFF'#", "\\'#"},
                                                          {" ", "Hunter"}}) {
        const TempDirectory fresh;
        Profile profile(fresh.path);
        profile.settings().name = typed;
        profile.add_score(solo, points(1, typed));
        profile.finish_saving();
        Profile again(fresh.path);
        EXPECT_EQ(again.settings(), Settings{.name = kept});
        EXPECT_EQ(again.scores(solo), HighScores{points(1, kept)});
        EXPECT_EQ(again.take_warnings(), Texts{});
    }
}

TEST_F(Profiles, KeepsTheLatestFiveServersOnceEach) {
    Profile profile = start();
    for (const char* address : {"a", "b", "c", "d", "e", "f", " d ", ""}) {
        profile.remember_server(address);
    }
    profile.remember_server(profile.recent_servers().back());
    EXPECT_EQ(profile.recent_servers(), (Texts{"b", "d", "f", "e", "c"}));
    profile.finish_saving();
    EXPECT_EQ(start().recent_servers(), profile.recent_servers());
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

TEST_F(Profiles, TwoCopiesKeepEachOthersChanges) {
    Profile first = start();
    Profile second = start();
    first.settings().shake = 10;
    first.settings().bindings.bind(Action::reload, BindingSlot::first, key(SDL_SCANCODE_E));
    first.settings().bindings.bind(Action::up, BindingSlot::first, key(SDL_SCANCODE_I));
    first.remember_server("one");
    first.add_score(solo, points(200, "First"));
    first.finish_saving();
    second.settings().name = "Second";
    second.settings().bindings.bind(Action::map_ping, BindingSlot::first, key(SDL_SCANCODE_E));
    second.remember_server("two");
    second.add_score(solo, points(100, "Second"));
    second.finish_saving();
    EXPECT_EQ(second.rank_of(solo, points(100, "Second")), 1U);
    first.settings().flash = 20;
    first.save();
    first.finish_saving();

    Settings expected{.name = "Second", .shake = 10, .flash = 20, .bindings = first.settings().bindings};
    expected.bindings.bind(Action::map_ping, BindingSlot::first, key(SDL_SCANCODE_E));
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
    scratch.write("scores.toml", "version = 4");
    Profile profile = start();
    EXPECT_EQ(profile.add_score(solo, points(5)), 0U);
    profile.finish_saving();
    EXPECT_TRUE(has_only_warning(profile.take_warnings(), "scores.toml is from a newer version"));
    EXPECT_EQ(scratch.read("scores.toml"), "version = 4");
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

TEST_F(Profiles, AScoreDatedTodayIsKept) {
    const HighScore score{"Ann", 5, 1, today()};
    start().add_score(solo, score);
    EXPECT_EQ(start().scores(solo), HighScores{score});
}

} // namespace
} // namespace buckshot::profile
