#include "common/game/modes/campaign_defs.hpp"
#include "tests/e2e/client/client_with_save.hpp"

namespace buckshot::app {
namespace {

struct Shopping : testing::TestWithParam<TestDevice> {};

TEST_P(Shopping, OneDeviceAloneContinuesBuysAndLeaves) {
    ClientWithSave client;
    client.use_device(GetParam());
    client.go_to_market();
    EXPECT_EQ(client.view().difficulty, Difficulty::hard);
    EXPECT_EQ(client.view().score, 700);
    const Stall stall = client.view().primary()->stall.value();
    EXPECT_TRUE(client.shows(std::string(def(stall.offers[1]).title)));
    client.app->draw();
    EXPECT_TRUE(client.fits());

    client.choose("offer_2");
    client.wait_for("YOURS");
    client.choose("offer_2");
    client.choose("ghost");
    client.choose("done");
    client.wait_until([&] { return client.view().wave == 7; }, 1s);
    EXPECT_EQ(client.view().primary()->status.build.upgrades[stall.offers[1]], 1);
    EXPECT_EQ(client.view().primary()->status.ghosts, 1);
    EXPECT_EQ(client.view().primary()->coins,
              200 - *stall.prices[Ware::second_offer] - *stall.prices[Ware::ghost]);
    EXPECT_TRUE(client.app->screens().playing());
}

INSTANTIATE_TEST_SUITE_P(Market, Shopping,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad));

TEST(Market, APlayerWhoIsStillFightingBuysNothing) {
    ClientWithSave client;
    client.continue_latest();
    client.wait_for_play();
    client.hold(SDL_SCANCODE_SPACE, true);
    client.hold(SDL_SCANCODE_D, true);
    const Vec2 first_card{70, 100};
    for (int click = 0; click < 12; ++click) {
        client.hold_mouse(first_card, true);
        client.hold_mouse(first_card, false);
        client.wait(200ms);
    }
    client.wait(1s);
    client.hold(SDL_SCANCODE_SPACE, false);
    client.wait(200ms);
    ASSERT_TRUE(client.app->screens().shopping());
    EXPECT_EQ(client.app->gui().under_pointer(), "offer_1");
    EXPECT_EQ(client.app->gui().focused(), "offer_1");
    EXPECT_EQ(client.view().primary()->coins, 200);
}

TEST(Market, AloneThereIsNoClockAndUnaffordableWaresAreNotSold) {
    ClientWithSave client(1);
    client.go_to_market();
    client.choose("offer_1");
    client.wait(2 * last_call_time * tick_duration);
    EXPECT_TRUE(client.app->screens().shopping());
    EXPECT_FALSE(contains("\n" + client.text(), "\n0\n")) << "no clock stands at 0";
    EXPECT_EQ(client.view().primary()->status.build.upgrades, UpgradeLevels{});
}

TEST(Market, BuyingWorksWithTheSoloMenuOpen) {
    ClientWithSave client;
    client.go_to_market();
    client.pause();
    ASSERT_TRUE(client.shows("Take your time"));
    client.device = TestDevice::mouse;
    client.choose("offer_2");
    client.wait_for("YOURS");
    EXPECT_TRUE(client.shows("RESUME"));
    const double tick = client.view().tick;
    client.wait(2s);
    EXPECT_EQ(client.view().tick, tick) << "the game is paused again";
    EXPECT_TRUE(client.fits());
}

TEST(Market, TheBotShopsByItself) {
    ClientWithSave client(200, {"--continue", "--autoplay"});
    client.wait_until([&] { return client.game_client().in_run() && client.view().wave == 7; },
                      last_call_time * tick_duration);
    EXPECT_NE(client.view().primary()->status.build.upgrades, UpgradeLevels{});
}

TEST(Campaign, ContinueIsOfferedOnlyWithARecoveryPointAndTheDifficultyIsChosen) {
    Client client;
    client.settings().story_seen = true;
    EXPECT_FALSE(client.shows("CONTINUE"));
    client.choose("campaign");
    EXPECT_TRUE(client.fits());
    client.choose("easy");
    client.wait_for_play();
    EXPECT_EQ(client.view().mode, Mode::campaign);
    EXPECT_EQ(client.view().difficulty, Difficulty::easy);

    client.wait(arrival_time * tick_duration + 500ms);
    client.press(SDL_SCANCODE_LSHIFT);
    EXPECT_GT(client.view().primary()->status.dodge_cooldown_left, 0);
}

TEST(Campaign, ALostRunShowsTheReasonIsRecordedAndOffersContinueOrNewRun) {
    ClientWithSave client;
    client.go_to_market();
    client.choose("done");
    client.wait_for_game_over();
    EXPECT_TRUE(client.shows("The last life is spent."));
    EXPECT_TRUE(client.shows("CONTINUE"));
    EXPECT_TRUE(client.fits());
    client.choose("high_scores");
    EXPECT_TRUE(client.shows("HARD"));
    client.choose("back");
    client.choose("new_run");
    client.wait_for_play();
    EXPECT_EQ(client.view().wave, 1);
}

TEST(Campaign, AWinIsRecordedWithItsDifficultyAndEarnsTheQueensAchievement) {
    // The bots have every upgrade that a save from before the slots can hold.
    Build strong;
    for (const UpgradeDef& row : std::span(upgrades).first(static_cast<std::size_t>(Upgrade::rear_shot))) {
        strong.upgrades[row.upgrade] = static_cast<std::uint8_t>(row.max_level);
    }
    Client client;
    client.settings().story_seen = true;
    const Checkpoint point{.difficulty = Difficulty::easy,
                           .wave = last_campaign_wave - 1,
                           .score = 700,
                           .lives = MatchState::max_lives,
                           .players = {{.name = "Hunter"},
                                       {.name = "Bot", .build = strong, .bot = true},
                                       {.name = "Bot 2", .build = strong, .bot = true},
                                       {.name = "Bot 3", .build = strong, .bot = true}}};
    storage::Warnings warnings;
    ASSERT_TRUE(server::SaveDirectory(client.data.path, SaveKind::solo)
                    .store({.id = RunId{1}, .recovery = point}, warnings));
    client.restart({"--continue", "--bots", "3"});
    client.wait_for("MARKET");
    client.wait(1s);
    client.choose("done");
    client.wait_for_game_over();
    client.wait(3s);
    client.choose("back");
    client.wait_for("The Queen is beaten, on easy.");

    client.wait(1s);
    client.choose("high_scores");
    EXPECT_TRUE(client.shows("★ WON EASY"));
    EXPECT_FALSE(client.app->profile().unlock_dates()[Achievement::queen].empty());
}

TEST(Campaign, AHostContinuesOrChoosesAnotherDifficulty) {
    ClientWithSave client(200, {"--port", "0"});
    EXPECT_TRUE(client.fits());
    for (const char* widget : {"coop", "host_a_game", "continue", "save_1", "host"}) {
        client.choose(widget);
    }
    client.wait_for("goes on from act 2, after wave 6");
    EXPECT_TRUE(client.fits());
    client.choose("ready");
    client.wait_for_market();
    EXPECT_EQ(client.view().primary()->coins, 200);

    client.restart({"--host", "--port", "0", "--mode", "campaign", "--max-players", "16", "--bots", "15"});
    client.wait_for("DIFFICULTY");
    client.choose("difficulty");
    client.wait_for("HARD");
    EXPECT_TRUE(client.fits());
    EXPECT_EQ(client.game_client().lobby().difficulty, Difficulty::hard);
}

TEST(Campaign, ARecoveryPointBoughtInTheMarketIsWhatTheTitleContinues) {
    ClientWithSave client;
    client.go_to_market();
    const Upgrade upgrade = client.view().primary()->stall->offers[0];
    client.choose("offer_1");
    client.choose("recovery");
    client.wait_for("SAVED");
    client.pause();
    client.choose("leave");
    client.go_to_market();
    EXPECT_EQ(client.view().primary()->status.build.upgrades[upgrade], 1);
}

TEST(Campaign, APausedMarketStaysVisibleAndTheGameStops) {
    for (const char* window : {"1280x720", "480x270"}) {
        ClientWithSave client(200, {"--window", window});
        client.go_to_market();
        client.pause();
        client.wait(500ms);
        const double tick = client.view().tick;
        client.wait(2s);
        EXPECT_EQ(client.view().tick, tick);
        EXPECT_TRUE(client.shows(std::string(def(client.view().primary()->stall->offers[2]).title)));
        EXPECT_TRUE(client.fits());
        client.choose("resume");
        client.wait_for_market();
        EXPECT_EQ(client.view().primary()->coins, 200);
    }
}

TEST(Campaign, ResumingAndLeavingWithoutScoringRecordsNoHighScore) {
    ClientWithSave client;
    client.go_to_market();
    client.restart();
    EXPECT_TRUE(client.app->profile().scores({"campaign", false}).empty());
}

TEST(Campaign, ThePauseButtonDoesNotCoverTheHud) {
    for (const gfx::Point size : {gfx::smallest_canvas, gfx::Point{640, 360}}) {
        // The bottom edge of the HUD's ability tiles.
        constexpr int hud_bottom = overlay::counter_row_height + gfx::icon_side + 12;
        EXPECT_GE(input::touch_layout(gfx::to_vec(size)).pause.min.y, hud_bottom);
    }
}

TEST(Campaign, ADamagedRecoveryPointIsReportedAndNotOffered) {
    for (const std::string name : {"recovery.toml", "0000000000000001.toml"}) {
        Client client;
        std::filesystem::create_directory(client.data.path / "saves");
        client.data.write(name == "recovery.toml" ? name : "saves/" + name, "wave = ");
        client.restart();
        EXPECT_TRUE(client.shows(name));
        EXPECT_FALSE(client.shows("CONTINUE"));
    }
}

} // namespace
} // namespace buckshot::app
