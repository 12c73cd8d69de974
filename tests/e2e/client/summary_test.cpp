// The build, the summary of a run and the journal's pages. Set BUCKSHOT_SCREENSHOTS to a directory to get a
// picture of each.

#include "client/screens/journal/find_notes.hpp"
#include "client/screens/journal/foe_notes.hpp"
#include "client/screens/summary/build.hpp"
#include "client/screens/summary/run_summary.hpp"
#include "common/game/builds/upgrade_text.hpp"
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

constexpr PlayerStats campaign_stats{.dodge_cooldown = tuning::dodge_cooldown, .has_skill = true};

/// The first upgrade comes after the hunter, the skill and the gun.
std::string first_effect(const Build& build) {
    return describe_build(campaign_stats, build).at(3).effect;
}

TEST(BuildText, EveryLevelOfEveryUpgradeHasItsOwnNumbersWithEveryGun) {
    for (const Gun gun : enum_values<Gun>()) {
        for (const UpgradeDef& row : upgrades) {
            SCOPED_TRACE(fmt::format("{} with {}", row.id, def(gun).id));
            std::string before;
            std::string last_number;
            for (Build build{{.gun = gun}}; build.can_raise(row.upgrade);) {
                const std::string next = next_level_text(campaign_stats, build, row.upgrade);
                const std::string from = next.substr(0, next.find(" → "));
                const std::string rest = next.substr(from.size() + std::string_view(" → ").size());
                const std::string to = rest.substr(0, rest.find_first_not_of("0123456789."));
                EXPECT_NE(from, to) << next;
                EXPECT_TRUE(last_number.empty() || from == last_number) << next;
                last_number = to;

                ++build.upgrades[row.upgrade];
                const std::string effect = first_effect(build);
                EXPECT_NE(effect.find_first_of("123456789"), std::string::npos);
                EXPECT_NE(std::exchange(before, effect), effect);
            }
        }
    }
}

TEST(BuildText, TheNextLevelIsInTheTermsOfTheGunAndTheHunter) {
    const auto next = [](Loadout loadout, Upgrade upgrade) {
        return next_level_text(campaign_stats, {loadout}, upgrade);
    };
    const GunDef& drum = def(Gun::drum);
    EXPECT_EQ(next({}, Upgrade::shells), "2 → 3 shells");
    EXPECT_EQ(next({.gun = Gun::drum}, Upgrade::shells),
              fmt::format("{} → {} shots to overheat", drum.shells, drum.shells + drum.shells_per_upgrade));
    EXPECT_EQ(next({.gun = Gun::drum}, Upgrade::slugs),
              fmt::format("0 → {:g} slugs", drum.pellet_percent / 100.0));
    EXPECT_TRUE(next({.gun = Gun::pump}, Upgrade::fast_reload).ends_with("a shell"));
    EXPECT_TRUE(next({.gun = Gun::long_gun}, Upgrade::hair_trigger).ends_with("to charge"));
    EXPECT_NE(next({Hunter::witch}, Upgrade::fire), next({}, Upgrade::fire));
    EXPECT_EQ(next({}, Upgrade::hellfire), def(Upgrade::hellfire).description);
}

TEST(BuildText, FiguresIncludeTheOtherUpgrades) {
    Build build;
    build.upgrades[Upgrade::shells] = 3;
    EXPECT_EQ(first_effect(build), "2 → 5 shells");
    build.upgrades[Upgrade::both_barrels] = 1;
    EXPECT_EQ(first_effect(build), "4 → 7 shells");
}

TEST(BuildText, TheRunHasItsStakesOrItsLevelAndItsSeed) {
    View view{.mode = Mode::campaign, .seed = 77, .stakes = {.peril = 3}, .local_players = {{}}};
    view.match_state.mode = CampaignState{.loop = 2};
    EXPECT_EQ(describe_run(view), "PERIL 3 • LOOP 2 • SEED 77");
    EXPECT_EQ(std::ranges::count(build_of(view, PlayerId::none), "TWIST", &BuildItem::kind), 3);
    view = {.mode = Mode::horde, .seed = 77};
    view.match_state.mode = HordeState{.level = 12, .seconds = 451};
    EXPECT_EQ(describe_run(view), "LEVEL 12 • NIGHT 7:31 • SEED 77");
    EXPECT_EQ(describe_run({}), "");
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

    static Build late_build() {
        Build build{{Hunter::witch, Gun::pump}, first_upgrades(3)};
        build.upgrades[Upgrade::hellfire] = build.upgrades[Upgrade::leech] = 1;
        build.relics[Relic::spyglass] = build.relics[Relic::blood_pact] = true;
        return build;
    }

    void store_campaign(const Build& build, bool in_lull = false) {
        Checkpoint point{.seed = 48151623,
                         .difficulty = Difficulty::hard,
                         .wave = 10,
                         .score = 48250,
                         .in_lull = in_lull,
                         .stakes = {.peril = 2}};
        point.players = {{.name = "Hunter", .hp = 1, .build = build, .stats = long_run}};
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
    store_campaign(late_build());
    continue_campaign();
    check_pause("build-solo");
    resize_to(client, {{640, 360}});
    for (const char* const words : {"LV 5 MULTI-SHOT", "WITCH", "HEX", "PUMP GUN", "HELLFIRE", "BLOOD PACT",
                                    "DEAR WARES", "PERIL 2 • SEED 48151623"}) {
        EXPECT_TRUE(client.shows(words));
    }
    client.choose("resume");
    client.wait_until([this] { return client.view().outcome == Outcome::lost; }, 60s);
    check_card("card-campaign");
    EXPECT_TRUE(client.shows("KILLED BY"));
    client.choose("summary");
    check("summary-campaign");
}

TEST_F(RunScreens, TheLongestBuildFitsAtTheMarket) {
    Build build{.upgrades = first_upgrades(19)};
    build.relics.values.fill(true);
    store_campaign(build, true);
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
    resize_to(client, {{640, 360}});
    EXPECT_TRUE(client.shows(fmt::format("NIGHT POWDER {} pellets", client.view().base_stats.pellets)));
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
    world().predicted(self()).status.build.upgrades = first_upgrades(GetParam() == 2 ? 5 : 19);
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

TEST_F(RunScreens, ADawnIsOneWinHoweverTheRunGoesOn) {
    join_team(Mode::horde, 0);
    client.wait(200ms);
    world().state.elapsed = HordeState::dawn_time - 2;
    client.wait_until([this] { return client.view().primary()->record->complete; });
    client.wait(200ms);
    EXPECT_EQ(summarize_run(client.view(), client.game_client().self())->ending.name, "THE DAWN");
    client.app->screens().stack().open(route::Summary{client.game_client().self()});
    check("summary-dawn");

    const std::uint32_t run = client.view().run;
    client.game_client().choose_to_go_on(true);
    client.game_client().set_ready(true);
    client.wait_until([&] { return client.view().run != run && client.view().primary() != nullptr; }, 10s);
    client.wait(1500ms);
    kill_everyone(FoeAttack{EntityType::broodmother, EntityType::broodmother});
    client.wait_until([this] { return client.view().outcome != Outcome::running; });
    client.wait(200ms);
    const Ending ending = summarize_run(client.view(), client.game_client().self()).value().ending;
    EXPECT_EQ(ending.name + " " + ending.detail, "THE BROODMOTHER after dawn");
    const profile::Totals totals = client.app->profile().journal().modes[Mode::horde];
    EXPECT_EQ(totals.runs, 1);
    EXPECT_EQ(totals.wins, 1);
    EXPECT_NEAR(static_cast<double>(totals.stats[Stat::ticks]), self().recorder.record.stats[Stat::ticks], 2);
}

TEST_F(RunScreens, EveryFindFitsItsPage) {
    profile::Finds finds = profile::Finds::in(late_build());
    finds += profile::Finds::in({.upgrades = first_upgrades(14)});
    client.choose("journal");
    for (const bool all_found : {false, true}) {
        client.app->profile().add_to_journal({.finds = finds});
        auto page = JournalPage::monsters;
        for (const char* const tab : {"hunters", "guns", "upgrades", "evolutions", "relics"}) {
            page = static_cast<JournalPage>(static_cast<int>(page) + 1);
            client.choose(tab);
            for (const PhoneShape& shape : {phone_shapes[0], phone_shapes[1]}) {
                resize_to(client, shape);
                for (const FindNote& note : find_notes(page, finds, {})) {
                    client.app->screens().stack().top().state.focus.widget = note.id;
                    client.frame();
                    EXPECT_EQ(layout_faults(client.app->gui()), "") << note.id;
                }
            }
            client.app->screens().stack().top().state.focus.widget = find_notes(page, finds, {}).front().id;
            check(fmt::format("journal-{}-{}", tab, all_found ? "all" : "some"));
        }
        finds.hunters.values.fill(true);
        finds.guns.values.fill(true);
        finds.upgrades.values.fill(true);
        finds.relics.values.fill(true);
    }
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
    visit("build", "NIGHT POWDER");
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
