#include "tests/e2e/client/client_with_save.hpp"
#include "tests/e2e/client/coop_fixture.hpp"

namespace buckshot::app {
namespace {

/// How many ticks the game advances in two seconds.
double ticks_in_two_seconds(Client& client) {
    client.wait(500ms);
    const double before = client.view().tick;
    client.wait(2s);
    return client.view().tick - before;
}

struct OptionsByDevice : testing::TestWithParam<TestDevice> {};

TEST_P(OptionsByDevice, EveryPageIsReachedAndItsChoicesAreStored) {
    Client client;
    client.use_device(GetParam());
    client.choose("options");
    for (const char* id :
         {"sight", "high_contrast", "hands", "auto_fire", "fire_mode", "game_speed", "move_dead_zone",
          "aim_dead_zone", "display", "monitor", "vsync", "frame_limit", "sight", "hud_size", "text_size"}) {
        client.choose(id);
        client.frame();
        EXPECT_TRUE(client.fits()) << id;
    }
    client.restart();
    EXPECT_EQ(client.settings(), (profile::Settings{.high_contrast = true,
                                                    .hud_size = InterfaceSize::large,
                                                    .text_size = InterfaceSize::large,
                                                    .auto_fire = true,
                                                    .fire_mode = input::FireMode::toggle,
                                                    .move_dead_zone = 25,
                                                    .aim_dead_zone = 40,
                                                    .game_speed = 50,
                                                    .vsync = false,
                                                    .frame_limit = 30}));
}

INSTANTIATE_TEST_SUITE_P(EachDevice, OptionsByDevice,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad),
                         device_name);

TEST(OptionsScreen, HelpFollowsTheFocusAndGoingUpKeepsThePage) {
    Client client;
    client.choose("options");
    client.press(SDL_SCANCODE_LEFT);
    client.press(SDL_SCANCODE_LEFT);
    client.press(SDL_SCANCODE_DOWN);
    EXPECT_TRUE(client.shows("Never the mouse's"));
    client.press(SDL_SCANCODE_UP);
    EXPECT_EQ(client.app->gui().focused(), "hands");
    EXPECT_FALSE(client.shows("Never the mouse's"));
}

TEST(OptionsScreen, ShowsANumberFromTheFileThatItDoesNotOffer) {
    Client client;
    client.settings().frame_limit = 75;
    client.choose("options");
    client.choose("display");
    EXPECT_TRUE(client.shows("75 FPS"));
    client.choose("frame_limit");
    EXPECT_EQ(client.settings().frame_limit, 90);
}

TEST(OptionsScreen, PauseIsReboundAtOnce) {
    Client client({"--start"});
    client.wait_for_play();
    client.pause();
    for (const char* id : {"options", "keys_and_buttons", "pause_1"}) {
        client.choose(id);
    }
    client.press(SDL_SCANCODE_P);
    EXPECT_TRUE(client.shows("Esc and Start always pause too"));
    for (const char* id : {"back", "back", "resume"}) {
        client.choose(id);
    }
    client.press(SDL_SCANCODE_P);
    EXPECT_TRUE(client.shows("PAUSED"));
    client.press(SDL_SCANCODE_P);
    EXPECT_TRUE(client.app->screens().playing());
}

TEST(AutoFire, KillsSpidersWithNoButtonPressed) {
    Client client({"--start", "--practice"});
    client.settings().auto_fire = true;
    client.wait_for_play();
    client.wait_until([&] { return client.reported("kills") > 0; }, 2min);
}

TEST(GameSpeed, SlowsASoloGameAtOnceAndPredictionKeepsUp) {
    Client client({"--start", "--practice"});
    client.wait_for_play();
    client.hold(SDL_SCANCODE_D, true);
    for (const int speed : {50, 100, 80}) {
        client.settings().game_speed = speed;
        EXPECT_NEAR(ticks_in_two_seconds(client), 2 * ticks_per_second * speed / 100.0, 3) << speed;
    }
    EXPECT_EQ(client.reported("corrections"), 0);
}

TEST_F(CoOp, GameSpeedSlowsNeitherAHostNorAGuest) {
    client.settings().game_speed = 50;
    host({"--start", "--practice"});
    client.wait_for_play();
    EXPECT_NEAR(ticks_in_two_seconds(client), 2 * ticks_per_second, 3);
    join_a_run();
    EXPECT_NEAR(ticks_in_two_seconds(client), 2 * ticks_per_second, 3);
}

TEST(GameSpeed, MarksTheScoreOfARunThatWasPartlySlowedAndNotTheNext) {
    Client client({"--start"});
    client.settings().auto_fire = true;
    client.wait_for_play();
    client.settings().game_speed = 70;
    client.wait(1s);
    client.pause();
    client.settings().game_speed = 50;
    client.wait(1s);
    client.settings().game_speed = 100;
    client.choose("resume");
    client.wait_for_game_over();
    EXPECT_EQ(client.app->sessions().last_result().score.speed, 70);
    client.choose("high_scores");
    EXPECT_TRUE(client.shows("70%"));
    EXPECT_TRUE(client.shows("lowest game speed"));
    client.choose("back");
    client.choose("restart");
    client.wait_for_play();
    client.wait_for_game_over();
    EXPECT_EQ(client.app->sessions().last_result().score.speed, 100);
}

TEST(GameSpeed, ASavedCampaignKeepsItsMark) {
    ClientWithSave client;
    for (const int speed : {60, 100}) {
        client.settings().game_speed = speed;
        client.go_to_market();
        client.app->screens().end_session();
        EXPECT_EQ(client.app->sessions().last_result().score.speed, 60);
        client.restart();
    }
}

} // namespace
} // namespace buckshot::app
