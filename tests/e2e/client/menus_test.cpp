#include "tests/e2e/client/client.hpp"

namespace buckshot::app {
namespace {

/// Visits every screen in the smallest window, using only one input device.
struct MenuTour : testing::TestWithParam<TestDevice> {
    MenuTour() { client.use_device(GetParam()); }

    /// Presses `widget`, and checks the screen that it leads to.
    void go(std::string_view widget, const std::string& words) {
        client.choose(widget);
        client.wait_for(words);
        client.frame();
        client.app->draw();
        EXPECT_TRUE(client.fits()) << "after " << widget;
    }

    /// Types a "q" in the field that is being edited.
    void type_q() {
        if (client.device == TestDevice::keyboard) {
            client.type("q");
            client.press(SDL_SCANCODE_RETURN);
        } else {
            go("key_12", "DONE");
            client.choose("done");
        }
    }

    Client client{{"--port", "0", "--wave", "30"}};
};

TEST_P(MenuTour, TitleAndItsScreens) {
    EXPECT_TRUE(client.fits());
    go("high_scores", "CLASSIC");
    go("players", "CO-OP");
    go("back", "START");
    go("achievements", "0 of 19");
    go("big-foot", "Stomp ten");
    go("back", "START");
    go("credits", "libsodium");
    go("back", "START");
    go("options", "VOLUME");
    go("sight", "CAMERA LEAD");
    go("camera_lead", "ON");
    EXPECT_TRUE(client.settings().camera_lead);
    go("general", "VOLUME");
    client.choose("name");
    type_q();
    EXPECT_EQ(client.settings().name, "q");
    go("keys_and_buttons", "RELOAD");
    go("page", "WHEEL UP");
    go("restore_defaults", "defaults are back");
    go("back", "VOLUME");
    go("back", "START");
    client.choose("quit");
    EXPECT_FALSE(client.app->screens().running());
}

TEST_P(MenuTour, ASoloRun) {
    go("start", "SHOT");
    client.pause();
    go("options", "NETWORK GRAPH");
    client.choose("network_graph");
    go("back", "PAUSED");
    go("resume", "kB/s");
    client.wait_for_game_over();
    go("high_scores", "DATE");
    go("back", "GAME OVER");
    go("restart", "SHOT");
    client.pause();
    go("leave", "START");
}

TEST_P(MenuTour, CoOp) {
    go("coop", "HOST A GAME");
    go("search_the_lan", "Searching");
    go("back", "HOST A GAME");
    go("join_by_address", "PASSWORD");
    if (client.device == TestDevice::keyboard) {
        client.press(SDL_SCANCODE_ESCAPE);
    }
    go("back", "HOST A GAME");
    go("host_a_game", "OPEN TO THE INTERNET");
    go("host", "READY");
    client.choose("say");
    type_q();
    client.wait_for("Hunter: q");
    go("ready", "SHOT");
    client.pause();
    go("look_here", "SHOT");
    client.wait_until([this] { return !client.view().map_pings.empty(); });
    client.pause();
    client.choose("chat");
    type_q();
    client.wait_for_play();
    client.wait_for_game_over();
    go("restart", "SHOT");
    client.pause();
    go("leave", "START");
}

INSTANTIATE_TEST_SUITE_P(EachDevice, MenuTour,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad),
                         device_name);

TEST(Menus, PromptsFollowTheDeviceLastUsed) {
    Client client;
    EXPECT_TRUE(client.shows("ENTER select"));
    client.plug_in_pad();
    client.pad->press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    client.wait_for("LEFT STICK move");
    EXPECT_TRUE(client.shows("A select"));
    EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    client.finger(SDL_FINGERDOWN, 1, {5, 5});
    client.wait_for("RIGHT THUMB aim");
    EXPECT_FALSE(client.shows("select"));
}

TEST(Menus, ANewBindingWorksAtOnceAndIsKept) {
    Client client;
    client.choose("options");
    client.choose("keys_and_buttons");
    client.choose("up_1");
    EXPECT_TRUE(client.shows("Press a key or mouse button for UP"));
    client.press(SDL_SCANCODE_I);
    client.choose("down_1");
    client.press(SDL_SCANCODE_ESCAPE);
    EXPECT_TRUE(client.shows("RESTORE DEFAULTS")) << "Esc ends only the wait for a key";
    client.choose("reload_1");
    client.press(SDL_SCANCODE_T);
    EXPECT_TRUE(client.shows("Swapped with CHAT"));
    client.press(SDL_SCANCODE_ESCAPE);
    client.press(SDL_SCANCODE_ESCAPE);
    EXPECT_TRUE(client.shows("IASD / ARROWS"));

    client.restart({"--start"});
    client.wait_for_play();
    client.hold(SDL_SCANCODE_I, true);
    client.wait(500ms);
    EXPECT_LT(client.player().position.y, tuning::world.centre().y - 50);
}

TEST(Menus, F11AndAltEnterSwitchFullScreenAndPressNothing) {
    Client client;
    const auto full = [&] {
        return (SDL_GetWindowFlags(client.app->window().handle()) & SDL_WINDOW_FULLSCREEN) != 0;
    };
    EXPECT_FALSE(full());
    client.press(SDL_SCANCODE_F11);
    EXPECT_TRUE(full());
    SDL_Rect display{};
    SDL_GetDisplayBounds(0, &display);
    EXPECT_EQ(client.app->canvas().screen_size(), (ui::Point{display.w, display.h}));
    client.press(SDL_SCANCODE_RETURN, KMOD_LALT);
    EXPECT_FALSE(full());
    EXPECT_EQ(client.app->canvas().screen_size(), gfx::smallest_canvas);
    EXPECT_TRUE(client.shows("START"));
}

TEST(Menus, FlagsLeaveTheStoredSettingsAlone) {
    Client client({"--name", "Guest"});
    client.choose("options");
    EXPECT_TRUE(client.shows("Guest"));
    client.choose("back");
    client.restart();
    EXPECT_EQ(client.settings(), profile::Settings{});
}

TEST(Menus, ABlankNameKeepsThePreviousName) {
    Client client;
    client.choose("options");
    client.fill_in("name", "   ");
    EXPECT_TRUE(client.shows("Hunter"));
}

TEST(Menus, SurviveRandomInput) {
    Client client({"--port", "0", "--wave", "40"});
    constexpr std::array keys{SDL_SCANCODE_UP,        SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
                              SDL_SCANCODE_RIGHT,     SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
                              SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_T};
    Random random(3);
    for (int round = 0; round < 3000; ++round) {
        // Several events to a frame, as on a slow machine.
        while (random.chance(0.6F)) {
            const SDL_Scancode key = keys[random.next_int(keys.size())];
            client.hold(key, true);
            client.hold(key, false);
            const Vec2 at{random.range(0, 480), random.range(0, 270)};
            if (random.chance(0.3F)) {
                client.finger(SDL_FINGERDOWN, 1, at);
                client.finger(SDL_FINGERUP, 1, at);
            }
        }
        client.frame();
        ASSERT_TRUE(client.fits()) << "round " << round;
        // Close the screens that join a server, so that random input never connects to anything.
        if (client.shows("JOIN A GAME") || client.shows("GAMES NEARBY")) {
            client.app->screens().stack().close();
        }
    }
}

TEST(Files, ADamagedFileIsSetAsideWithAWarning) {
    for (const std::string file : {"settings.toml", "scores.toml"}) {
        for (const std::string_view text : {"", "name = \"Ann", "\x01\xFF\xFE garbage"}) {
            Client client;
            client.data.write(file, text);
            client.restart({"--start"});
            client.wait_for_play();
            EXPECT_TRUE(client.shows(file));
            EXPECT_TRUE(client.fits());
            EXPECT_EQ(std::ranges::count_if(client.data.names(),
                                            [&](const std::string& name) {
                                                return name != file && name.starts_with(file) &&
                                                       client.data.read(name) == text &&
                                                       !name.ends_with("lock");
                                            }),
                      1);
            client.wait(WarningToast::shown_for);
            EXPECT_FALSE(client.shows(file));
        }
    }
}

TEST(Files, AFileFromANewerVersionIsNotOverwritten) {
    const std::string newer = "name = \"Ann\"\nversion = 99\n";
    Client client;
    client.data.write("settings.toml", newer);
    client.restart();
    EXPECT_TRUE(client.shows("newer version"));
    client.settings().shake = 0;
    client.restart();
    EXPECT_EQ(client.data.read("settings.toml"), newer);
}

TEST(Files, ABadValueIsReportedWithItsKeyAndLine) {
    Client client;
    client.data.write("settings.toml", "\xEF\xBB\xBFname = \"Zoë\"\r\nshake = 900\r\nversion = 1\r\n");
    client.restart();
    EXPECT_TRUE(client.shows("shake"));
    EXPECT_TRUE(client.shows("line 2"));
    EXPECT_EQ(client.settings(), profile::Settings{.name = "Zoë"});
}

TEST(Files, AnUnwritableDataDirectoryWarnsAndTheGameStillPlays) {
    Client client({"--data-dir", "/dev/null/nowhere"});
    client.choose("options");
    client.choose("sight");
    client.choose("camera_lead");
    client.choose("back");
    client.wait_for("annot save", 3 * WarningToast::shown_for);
    client.choose("start");
    client.wait_for_play();
    EXPECT_TRUE(client.settings().camera_lead);
}

} // namespace
} // namespace buckshot::app
