// The build, the summary of a run and the journal's pages. Set BUCKSHOT_SCREENSHOTS to a directory to get a
// picture of each.

#include "client/screens/journal/foe_notes.hpp"
#include "client/screens/summary/build.hpp"
#include "client/screens/summary/run_summary.hpp"
#include "server/saves/save_directory.hpp"
#include "server/sim/systems/player_damage.hpp"
#include "tests/e2e/client/coop_fixture.hpp"
#include "tests/e2e/client/screen_shapes.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

/// The first `count` upgrades, each at its highest level.
UpgradeLevels first_upgrades(std::size_t count) {
    UpgradeLevels levels;
    for (const UpgradeDef& row : std::span(upgrades).first(count)) {
        levels[row.upgrade] = static_cast<std::uint8_t>(row.max_level);
    }
    return levels;
}

TEST(BuildText, EveryLevelOfEveryUpgradeHasItsOwnNumbers) {
    for (const UpgradeDef& row : upgrades) {
        std::string before;
        for (UpgradeLevels levels; ++levels[row.upgrade] <= row.max_level;) {
            const std::string effect =
                describe_build({.dodge_cooldown = tuning::dodge_cooldown}, levels).at(0).effect;
            EXPECT_NE(effect.find_first_of("123456789"), std::string::npos) << row.id;
            EXPECT_NE(std::exchange(before, effect), effect) << row.id;
        }
    }
}

TEST(BuildText, FiguresIncludeTheOtherUpgrades) {
    UpgradeLevels levels;
    levels[Upgrade::shells] = 3;
    EXPECT_EQ(describe_build({}, levels).at(0).effect, "2 → 5 shells");
    levels[Upgrade::both_barrels] = 1;
    EXPECT_EQ(describe_build({}, levels).at(0).effect, "4 → 7 shells");
    EXPECT_TRUE(describe_build({}, {}).empty());
}

TEST(RunSummaryText, NamesTheCauseOfEachEnding) {
    const auto words = [](Outcome outcome, DefeatReason reason, std::optional<DamageSource> killed_by) {
        const View view{.outcome = outcome,
                        .match_state = {.defeat_reason = reason},
                        .local_players = {{.record = RecordView{{.killed_by = killed_by}, {}, true}}}};
        const Ending ending = summarize_run(view, PlayerId::none).value().ending;
        return fmt::format("{} {} {}", ending.caption, ending.name, ending.detail);
    };
    using enum DefeatReason;
    EXPECT_EQ(words(Outcome::lost, all_down, FoeAttack{}), "KILLED BY A SPIDER ");
    for (const auto& [danger, name] : {std::pair{EntityType::runaway_cart, "RUNAWAY CART"},
                                       {EntityType::spikes, "BONE THICKET"},
                                       {EntityType::chess_piece, "CHESS PIECE"}}) {
        EXPECT_EQ(words(Outcome::lost, all_down, FoeAttack{danger, danger}),
                  fmt::format("KILLED BY A {} ", name));
    }
    EXPECT_EQ(words(Outcome::lost, all_down, OwnTail{}), "KILLED BY YOUR OWN TAIL ");
    EXPECT_EQ(words(Outcome::lost, all_down, std::nullopt), "YOU LOST YOUR TEAM while away");
    EXPECT_EQ(words(Outcome::lost, no_trees, FoeAttack{}), "YOU LOST THE HEART TREES ");
    EXPECT_EQ(words(Outcome::lost, in_debt, FoeAttack{}), "YOU LOST EVERY POINT ");
    EXPECT_EQ(words(Outcome::won, all_down, FoeAttack{}), "YOU BEAT THE QUEEN ");
}

struct RunScreens : CoOp {
    RunScreens() { client.settings().story_seen = true; }

    /// Checks the layout at the tightest phone sizes and three desktop ones, and calls `also` at each.
    void check(std::string_view screen, const std::function<void()>& also = [] {}) {
        const std::vector<PhoneShape> shapes{{{270, 480}, 33}, {{480, 270}, 33}, {{375, 553}, 44},
                                             {{750, 300}, 44}, {{270, 480}},     {{640, 360}},
                                             {{480, 270}}};
        check_shapes(client, screen, shapes, also);
    }

    [[nodiscard]] bool scrolls() const { return client.app->gui().state().scroller.max_offset() > 0; }

    /// The menu lists the build without scrolling, or else has a button for it.
    void check_pause(std::string_view screen) {
        client.app->screens().stack().open(route::Pause{});
        check(screen, [this] {
            const bool listed = client.shows("YOUR BUILD");
            EXPECT_NE(listed, shows_widget(client, "build"));
            EXPECT_FALSE(listed && scrolls());
        });
    }
    void check_card(std::string_view screen) {
        client.wait_for_game_over();
        check(screen, [this] {
            EXPECT_TRUE(shows_widget(client, "summary"));
            EXPECT_TRUE(client.app->gui().is_compact() || !scrolls());
        });
    }

    void store_campaign(std::size_t upgrade_count, bool in_lull = false) {
        Checkpoint point{.wave = 10, .score = 48250, .in_lull = in_lull};
        point.players = {{.name = "Hunter",
                          .hp = 1,
                          .build = {.upgrades = first_upgrades(upgrade_count)},
                          .stats = long_run}};
        storage::Warnings warnings;
        server::SaveDirectory(client.data.path, SaveKind::solo)
            .store({.id = RunId{1}, .recovery = point}, warnings);
        client.restart();
    }
    void continue_campaign() {
        client.choose("continue");
        client.choose("save_1");
        client.wait_until(
            [this] { return client.app->screens().playing() || client.app->screens().shopping(); });
    }

    /// Joins a server whose world the test can change.
    void join_team(Mode mode, int bots) {
        dedicated.emplace(MatchSettings{.mode = mode, .seed = 5, .bots = bots, .first_wave = 2},
                          ListenSettings{.bind = loopback_ip, .port = 0, .max_players = tuning::max_players});
        port = dedicated->listen(udp_network());
        client.restart({"--connect", address(), "--start"});
        client.wait_for_play();
    }
    [[nodiscard]] sim::Player& self() { return *world().find(client.game_client().self()); }
    void kill_everyone(const DamageSource& source) {
        Events ignored;
        for (sim::Player& player : world().players) {
            player.protection_left = 0;
            sim::damage_player(world(), player, 10'000, {1, 0}, source, ignored);
        }
    }

    static constexpr RunStats long_run{{52'340, 1410, 1022, 1168, 14'206, 812, 2}};
};

TEST_F(RunScreens, ASoloCampaignShowsItsBuildAndWhatEndedIt) {
    store_campaign(7);
    continue_campaign();
    check_pause("build-solo");
    resize_to(client, {{640, 360}});
    EXPECT_TRUE(client.shows("LV 5 MULTI-SHOT 9 → 24 pellets"));
    client.choose("resume");
    client.wait_until([this] { return client.view().outcome == Outcome::lost; }, 60s);
    check_card("card-campaign");
    EXPECT_TRUE(client.shows("KILLED BY"));
    client.choose("summary");
    check("summary-campaign");
}

TEST_F(RunScreens, TheLongestBuildFitsAtTheMarket) {
    store_campaign(upgrades.size(), true);
    continue_campaign();
    client.wait(1s);
    check_pause("build-market");
    client.choose("build");
    EXPECT_TRUE(scrolls());
    EXPECT_EQ(client.app->gui().state().scroller.offset(), 0);
    check("build-full");
}

TEST_F(RunScreens, HordeShowsItsGunAndClassicNoBuild) {
    client.restart({"--start", "--mode", "horde", "--wave", "5"});
    client.wait_for_play();
    check_pause("build-horde");
    EXPECT_TRUE(client.shows("14 a shell"));
    client.restart({"--start", "--wave", "30"});
    client.wait_for_play();
    client.pause();
    EXPECT_FALSE(client.shows("BUILD"));
    client.choose("resume");
    check_card("card-classic");
    for (const char* const words : {"GAME OVER", "SCORE", "WAVE", "The forest is crawling again.", "RESTART",
                                    "KILLED BY A ", "HP LOST 100"}) {
        EXPECT_TRUE(client.shows(words));
    }
}

TEST_F(RunScreens, AHostsMenuHasTheBuild) {
    host({"--mode", "horde", "--start", "--practice"});
    client.wait_for_play();
    check_pause("build-host");
}

struct DangerRunScreens : RunScreens, testing::WithParamInterface<EntityType> {};

TEST_P(DangerRunScreens, TheCardAndTheSummaryNameAnActsDanger) {
    join_team(Mode::campaign, 0);
    world().match_state.campaign()->lives = 1;
    kill_everyone(FoeAttack{GetParam(), GetParam()});
    client.wait_for_game_over();
    const std::string id(def(GetParam()).id);
    const std::vector<PhoneShape> shapes{{{270, 480}, 33}, {{640, 360}}};
    check_shapes(client, "card-" + id, shapes, [] {});
    client.choose("summary");
    check_shapes(client, "summary-" + id, shapes, [] {});
    EXPECT_TRUE(client.shows(fmt::format("KILLED BY A {}", find_foe_note(GetParam())->name)));
}

INSTANTIATE_TEST_SUITE_P(Each, DangerRunScreens,
                         testing::Values(EntityType::runaway_cart, EntityType::spikes,
                                         EntityType::chess_piece),
                         [](const auto& test) { return std::string(def(test.param).id); });

struct TeamRunScreens : RunScreens, testing::WithParamInterface<int> {};

TEST_P(TeamRunScreens, EachPlayerGetsTheirOwnSummary) {
    join_team(Mode::campaign, GetParam() - 1);
    world().predicted(self()).status.build.upgrades = first_upgrades(GetParam() == 2 ? 5 : upgrades.size());
    self().recorder.record.stats = long_run;
    client.wait(300ms);
    check_pause(fmt::format("build-team-{}", GetParam()));
    world().match_state.campaign()->lives = 1;
    kill_everyone(FoeAttack{EntityType::cannoneer, EntityType::ball});
    check_card(fmt::format("card-team-{}", GetParam()));
    client.choose("summary");
    check(fmt::format("summary-team-{}", GetParam()));
    EXPECT_TRUE(client.shows("KILLED BY THE CANNONEER with chain shot"));
    EXPECT_TRUE(client.shows("KILLS 1,168 ACCURACY 72% DAMAGE 14,206"));
}

INSTANTIATE_TEST_SUITE_P(Players, TeamRunScreens, testing::Values(2, tuning::max_players));

TEST_F(RunScreens, DefendGivesItsReason) {
    join_team(Mode::defend, 0);
    world().score = -1;
    check_card("card-defend");
    EXPECT_TRUE(client.shows("EVERY POINT"));
}

TEST_F(RunScreens, ASnakeCanBlameItself) {
    join_team(Mode::snake, 3);
    kill_everyone(OwnTail{});
    check_card("card-snake");
    EXPECT_TRUE(client.shows("YOUR OWN TAIL"));
}

TEST_F(RunScreens, AVictoryHasASummaryAndIsCounted) {
    join_team(Mode::campaign, 0);
    world().outcome = Outcome::won;
    client.wait_for("SKIP");
    client.app->screens().stack().close();
    check_card("card-victory");
    EXPECT_TRUE(client.shows("YOU BEAT"));
    EXPECT_EQ(client.app->profile().journal().modes[Mode::campaign].wins, 1);
}

TEST_F(RunScreens, EveryPageOfTheJournalFits) {
    profile::Journal news;
    const auto meet = [&](std::size_t count) {
        for (const FoeNote& note : foe_notes().first(count)) {
            news.foes[note.type] = {true, 1284, 3};
        }
        client.app->profile().add_to_journal(std::exchange(news, {}));
    };
    news.modes[Mode::horde] = {312, 4, {{24'000'000, 410'000, 300'000, 2'500'000, 999'999, 31'200, 308}}};
    meet(9);
    client.choose("journal");
    client.choose("spitter");
    check("journal-early");
    meet(foe_notes().size());
    for (const PhoneShape& shape : {phone_shapes[0], phone_shapes[1]}) {
        resize_to(client, shape);
        for (const FoeNote& note : foe_notes()) {
            client.app->screens().stack().top().state.focus.widget = def(note.type).id;
            client.frame();
            EXPECT_EQ(layout_faults(client.app->gui()), "") << note.name;
        }
    }
    check("journal-full");
    client.choose("page");
    check("journal-totals");
}

struct RunScreensByDevice : RunScreens, testing::WithParamInterface<TestDevice> {};

TEST_P(RunScreensByDevice, OpenAndCloseFromThePauseMenuAndTheCard) {
    join_team(Mode::horde, 0);
    client.use_device(GetParam());
    const auto visit = [this](std::string_view widget, const std::string& words) {
        client.choose(widget);
        EXPECT_TRUE(client.shows(words));
        client.choose("back");
        EXPECT_TRUE(shows_widget(client, widget));
    };
    client.pause();
    // Touch has no prompts, which leaves room to list the build.
    if (GetParam() != TestDevice::touch) {
        visit("build", "12 a shell");
    }
    EXPECT_EQ(static_cast<bool>(client.shows("12 a shell")), GetParam() == TestDevice::touch);
    visit("journal", "TOTALS");
    kill_everyone(FoeAttack{});
    client.wait_for_game_over();
    visit("summary", "YOUR RUN");
}

INSTANTIATE_TEST_SUITE_P(Devices, RunScreensByDevice,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad),
                         device_name);

} // namespace
} // namespace buckshot::app
