#include "client/screens/journal/figures.hpp"
#include "client/screens/journal/foe_notes.hpp"
#include "client/session/data_import.hpp"
#include "common/game/builds/unlocks.hpp"
#include "common/game/defs/foes.hpp"
#include "tests/e2e/client/client_with_save.hpp"

namespace buckshot::app {
namespace {

TEST(Journal, EveryMonsterAndBossHasOneEntry) {
    for (const EntityDef& entity : entity_defs) {
        EXPECT_EQ(std::ranges::count(foe_notes(), entity.type, &FoeNote::type), is_foe(entity.type) ? 1 : 0)
            << entity.id << ": see client/screens/journal/foe_notes.cpp";
    }
}

TEST(Journal, WhateverCanKillAPlayerHasAName) {
    for (const EntityDef& entity : entity_defs) {
        if (entity.damage_per_second + entity.hit_damage > 0) {
            EXPECT_NE(find_foe_note(owner_of(entity.type)), nullptr) << entity.id;
        }
    }
}

TEST(Journal, FiguresAreShortAndExact) {
    EXPECT_EQ(format_play_time(to_ticks(247s)), "4:07");
    EXPECT_EQ(format_play_time(to_ticks(1h + 7s)), "1:00:07");
    EXPECT_EQ(format_accuracy(2, 3), "67%");
    EXPECT_EQ(format_accuracy(0, 0), "–");
    EXPECT_EQ(format_count(12'005), "12,005");
    EXPECT_EQ(format_count(1'299'999), "1.2M");
}

struct JournalByDevice : testing::TestWithParam<TestDevice> {};

TEST_P(JournalByDevice, ShowsWhatWasMetAndSpoilsNothingElse) {
    Client client;
    client.use_device(GetParam());
    profile::Journal news;
    news.foes[EntityType::spitter] = {true, 1234, 56};
    news.modes[Mode::horde].runs = 78;
    client.app->profile().add_to_journal(news);
    client.choose("journal");
    client.choose("spitter");
    for (const char* const words : {"SPITTER", "venom", "1,234", "56", "1 of "}) {
        EXPECT_TRUE(client.shows(words));
    }
    client.choose("queen");
    EXPECT_TRUE(client.shows("not met"));
    EXPECT_FALSE(client.shows("QUEEN"));
    EXPECT_FALSE(client.shows("champions"));
    client.choose("page");
    EXPECT_TRUE(client.shows("RUNS 78"));
    client.choose("back");
    EXPECT_TRUE(client.shows("START"));
}

TEST_P(JournalByDevice, ListsFindsWithHintsAndLocksForTheRest) {
    Client client;
    client.use_device(GetParam());
    Build build;
    build.upgrades[Upgrade::hellfire] = build.upgrades[Upgrade::frost] = 1;
    client.app->profile().add_to_journal({.finds = profile::Finds::in(build)});
    client.choose("journal");
    client.choose("hunters");
    client.choose("witch");
    EXPECT_TRUE(client.shows(std::string(def(*key_to(Hunter::witch)).title)));
    EXPECT_TRUE(client.shows("1 of 6 found"));
    EXPECT_FALSE(client.shows("WITCH"));
    client.app->profile().unlock(*key_to(Hunter::witch), "2027-01-01");
    client.frame();
    EXPECT_FALSE(client.shows("LOCKED"));

    client.choose("evolutions");
    client.choose("hellfire");
    EXPECT_TRUE(client.shows("DRAGON'S BREATH and POWDER KEG"));
    client.choose("shatter");
    EXPECT_TRUE(client.shows("ROCK SALT and its partner"));
    EXPECT_FALSE(client.shows("SLUGS") || client.shows("SHATTER"));
}

INSTANTIATE_TEST_SUITE_P(Journal, JournalByDevice,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad),
                         device_name);

TEST(Journal, ARunIsAddedOnceAndKept) {
    Client client({"--start", "--wave", "30"});
    client.wait_for_play();
    client.hold_mouse({400, 135}, true);
    client.wait_for_game_over();
    const RunRecord record = client.view().primary()->record->latest;
    ASSERT_GT(record.stats[Stat::kills], 0U);
    client.restart();
    const profile::Journal journal = client.app->profile().journal();
    EXPECT_EQ(journal.modes[Mode::classic].runs, 1);
    EXPECT_TRUE(std::ranges::equal(journal.modes[Mode::classic].stats.values, record.stats.values));
    EXPECT_EQ(journal.foes[EntityType::spider].kills, record.foes[EntityType::spider].kills);
    EXPECT_EQ(journal.foes[std::get<FoeAttack>(record.killed_by.value()).foe].deaths, 1);
    EXPECT_FALSE(journal.foes[EntityType::spitter].met);
}

TEST(Journal, AResumedCampaignAddsOnlyWhatIsNew) {
    Client client;
    Checkpoint point{.wave = 2, .in_lull = false};
    point.players = {{.name = "Hunter", .stats = {{9000, 300, 200, 500}}}};
    storage::Warnings warnings;
    server::SaveDirectory(client.data.path, SaveKind::solo)
        .store({.id = RunId{1}, .recovery = point}, warnings);
    client.settings().story_seen = true;
    client.restart();
    client.choose("continue");
    client.choose("save_1");
    client.wait_for_play();
    client.wait(1s);
    EXPECT_EQ(client.view().primary()->record->latest.stats[Stat::kills], 500U);
    const profile::Totals totals = client.app->profile().journal().all_modes();
    EXPECT_EQ(totals.runs, 0);
    EXPECT_EQ(totals.stats[Stat::kills], 0);
    EXPECT_NEAR(static_cast<double>(totals.stats[Stat::ticks]), ticks_per_second, 10);
}

TEST(Journal, AVictoryCountsOnceAndOnlyForSomebodyWhoWasThere) {
    for (const bool was_there : {true, false}) {
        const TempDirectory data;
        profile::Profile profile(data.path);
        JournalKeeper keeper;
        const RunRecord end{.stats = {{900}}};
        const RecordView record{end, was_there ? RunRecord{.stats = {{300}}} : end, true};
        // The last record may arrive before the snapshot that ends the run.
        for (const Outcome outcome : {Outcome::running, Outcome::won, Outcome::won}) {
            keeper.update({}, {.run = 1, .outcome = outcome, .local_players = {{.record = record}}}, profile);
        }
        EXPECT_EQ(profile.journal().all_modes().wins, was_there ? 1 : 0);
    }
}

TEST(Journal, AWonRunThatGoesOnIsCountedOnce) {
    for (const Mode mode : {Mode::horde, Mode::campaign}) {
        const TempDirectory data;
        profile::Profile profile(data.path);
        JournalKeeper keeper;
        const auto record_at = [](std::uint32_t ticks) {
            RunRecord record{.stats = {{ticks}}};
            record.foes[EntityType::spider].kills = ticks / 10;
            return record;
        };
        const auto show = [&](std::uint32_t run, bool was_won, RecordView record) {
            View view{.run = run,
                      .mode = mode,
                      .outcome = record.complete ? Outcome::won : Outcome::running,
                      .local_players = {{.record = record}}};
            view.match_state.mode = CampaignState{.loop = static_cast<int>(run) - 1};
            if (mode == Mode::horde) {
                view.match_state.mode = HordeState{.dawned = was_won};
            }
            keeper.update({}, view, profile);
        };
        show(1, false, {record_at(1), record_at(1), false});
        show(1, true, {record_at(900), record_at(1), true});
        show(2, true, {record_at(900), record_at(900), false});
        show(2, true, {record_at(1500), record_at(900), true});
        EXPECT_EQ(profile.journal().modes[mode], (profile::Totals{1, 1, {{1500}}}));
        EXPECT_EQ(profile.journal().foes[EntityType::spider].kills, 150);
    }
}

TEST(Journal, WhatAPlayerHasIsFoundButNotInClassic) {
    ClientWithSave shopper(200, {"--start"});
    shopper.wait_for_play();
    shopper.wait(200ms);
    EXPECT_EQ(shopper.app->profile().journal().finds, profile::Finds{});
    shopper.restart();
    shopper.go_to_market();
    Build build;
    build.upgrades[shopper.view().primary()->stall->offers[0]] = 1;
    shopper.choose("offer_1");
    shopper.wait_for("YOURS");
    shopper.restart();
    EXPECT_EQ(shopper.app->profile().journal().finds, profile::Finds::in(build));
}

TEST(Journal, TheBotWritesNothing) {
    Client client({"--autoplay", "--wave", "30"});
    client.wait_until([&] { return client.reported("kills") > 0; });
    client.restart();
    EXPECT_FALSE(std::filesystem::exists(client.data.path / "journal.toml"));
}

TEST(Journal, IsImportedWithTheOtherFiles) {
    const TempDirectory data;
    const std::vector<NamedFile> chosen{{"journal.toml", "monsters = [{ id = \"hydra\" }]\nversion = 1"}};
    DataImport(chosen, data.path / "scratch").install(data.path);
    EXPECT_TRUE(profile::Profile(data.path).journal().foes[EntityType::hydra].met);
}

} // namespace
} // namespace buckshot::app
