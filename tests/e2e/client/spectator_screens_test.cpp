// What a spectator sees and can do.

#include "tests/e2e/client/coop_fixture.hpp"
#include "tests/e2e/client/screen_shapes.hpp"

#include <set>

namespace buckshot::app {
namespace {

struct Spectating : CoOp {
    /// Starts a server whose three places are all taken, and its run unless `ready` is false.
    void fill_server(const MatchSettings& match = {.practice = true}, bool ready = true) {
        dedicated.emplace(seeded(match), ListenSettings{.bind = loopback_ip, .port = 0, .max_players = 3});
        port = dedicated->listen(udp_network());
        for (const char* name : {"Ann", "Bartholomew Jr02", "Cy"}) {
            add_player(name);
        }
        if (ready) {
            start_run();
        }
    }
    void start_run() {
        for (GameClient& other : others) {
            other.set_ready(true);
        }
        client.wait_until([this] { return others.back().in_run(); }, 10s);
    }
    void wait_to_watch() {
        client.wait_until(
            [this] { return client.app->screens().watching() && client.view().followed() != nullptr; });
        client.wait(100ms);
    }
    void watch() {
        client.restart({"--connect", address(), "--spectate"});
        wait_to_watch();
    }

    void press(SDL_Scancode key, SDL_GameControllerButton button) {
        if (client.device == TestDevice::gamepad) {
            client.pad->press(button);
            client.wait(3 * client.frame_time);
        } else {
            client.press(key);
        }
    }
    [[nodiscard]] bool points() const {
        return client.device == TestDevice::mouse || client.device == TestDevice::touch;
    }
    /// Presses one of the bar's buttons, among which up and down move the focus.
    void choose_in_bar(std::string_view id) {
        for (int presses = 0; !points() && presses < 4 && client.app->gui().focused() != id; ++presses) {
            press(SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        }
        client.choose(id);
    }
    /// Returns whom the view has reached.
    PlayerId watch_another(bool next) {
        const PlayerId before = client.view().watched;
        if (points()) {
            client.choose(next ? "next_player" : "previous_player");
        } else if (next) {
            press(SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        } else {
            press(SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        }
        client.wait_until([&] { return client.view().watched != before; });
        EXPECT_TRUE(client.shows("WATCHING " + client.view().followed()->name));
        return client.view().watched;
    }
};

struct SpectatingByDevice : Spectating, testing::WithParamInterface<TestDevice> {};

TEST_P(SpectatingByDevice, IsOfferedByAFullServerFollowsEachPlayerChatsAndTakesAPlace) {
    fill_server();
    client.restart({"--connect", address()});
    client.use_device(GetParam());
    client.wait_for("The server is full.");
    client.wait(100ms);
    client.choose("watch");
    wait_to_watch();
    EXPECT_FALSE(client.app->sessions().join_error());
    EXPECT_FALSE(client.shows("SHOT"));
    EXPECT_FALSE(shows_widget(client, "take_place"));

    const PlayerId first = client.view().watched;
    const PlayerId second = watch_another(true);
    const PlayerId third = watch_another(true);
    EXPECT_EQ((std::set{first, second, third}).size(), 3U);
    EXPECT_EQ(watch_another(true), first);
    EXPECT_EQ(watch_another(false), third);

    choose_in_bar("chat");
    client.type("go left");
    if (client.app->gui().state().text_edit->keyboard_shown) {
        client.choose("done");
    } else {
        client.press(SDL_SCANCODE_RETURN);
    }
    client.wait_until([this] { return others.front().chat().back().text == "go left"; });
    choose_in_bar("menu");
    client.choose("resume");

    others.pop_back();
    client.wait_for("TAKE A PLACE");
    choose_in_bar("take_place");
    client.wait_until([this] { return client.view().primary() != nullptr; });
    client.wait(100ms);
    EXPECT_TRUE(client.app->screens().playing());
    EXPECT_FALSE(client.shows("WATCHING"));
}

INSTANTIATE_TEST_SUITE_P(Spectator, SpectatingByDevice,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad),
                         device_name);

TEST_F(Spectating, DecliningEndsTheProgramAndAScriptedRunIsNotAsked) {
    fill_server({.practice = true}, false);
    client.restart({"--connect", address()});
    client.wait_for("WATCH");
    check_every_shape(client, "server-full");
    EXPECT_TRUE(client.app->screens().running());
    client.choose("back");
    EXPECT_FALSE(client.app->screens().running());
    EXPECT_EQ(client.app->sessions().join_error(), "The server is full.");

    for (Arguments script : {Arguments{"--start"}, {"--autoplay"}, {"--quit-after", "60"}}) {
        script.insert(script.end(), {"--connect", address()});
        client.restart(script);
        client.wait_until([this] { return !client.app->screens().running(); });
        EXPECT_EQ(client.app->sessions().join_error(), "The server is full.");
    }
}

TEST_F(Spectating, ARefusalToWatchIsOnlyExplained) {
    fill_server({.practice = true}, false);
    for (std::size_t count = 0; count < max_spectators; ++count) {
        GameClient& other = others.emplace_back(connect_udp({"127.0.0.1", port}, loopback_ip),
                                                JoinSettings{.name = "Fan", .spectate = true});
        client.wait_until([&] { return other.state() == ConnectionState::joined; });
        client.wait(1s);
    }
    open_join_screen();
    client.fill_in("address", address());
    client.wait_for("WATCH");
    client.choose("watch");
    client.wait_for("COULD NOT JOIN");
    EXPECT_FALSE(shows_widget(client, "watch"));
    client.choose("back");
    EXPECT_TRUE(client.shows("JOIN A GAME"));
}

TEST_F(Spectating, BeginsInTheLobbyBetweenRunsAndLeavesThePointerFree) {
    fill_server({.practice = true}, false);
    client.restart({"--connect", address(), "--spectate"});
    client.wait_until([this] { return client.app->sessions().session()->phase() == SessionPhase::lobby; });
    EXPECT_EQ(client.app->sessions().session()->other_people().size(), 3U);
    start_run();
    wait_to_watch();
    EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);
    EXPECT_EQ(client.app->screens().context(0), input::Context::market);
}

TEST_F(Spectating, ALullIsExplainedAndTheBarFitsEveryScreen) {
    fill_server({.mode = Mode::campaign, .practice = true, .first_wave = 2});
    watch();
    while (client.view().followed()->name.size() < max_name_length) {
        watch_another(true);
    }
    check_every_shape(client, "spectator");
    others.pop_back();
    client.wait_until([this] { return client.view().match_state.phase() == CampaignPhase::lull; }, 2min);
    client.wait(1s);
    EXPECT_TRUE(client.shows("The players are shopping: 0 of 2 ready."));
    EXPECT_FALSE(client.shows("MARKET"));
    check_every_shape(client, "spectator-lull", [this] {
        const auto placed = client.app->display().arrange_overlays(client.app->screens()).placements();
        EXPECT_EQ(std::ranges::count(placed, overlay::Kind::spectator_bar, &overlay::Placement::kind), 3);
    });
}

TEST_F(Spectating, RecordsNothingUntilTakingAPlace) {
    fill_server({});
    watch();
    world().score = 500;
    client.wait_for_game_over();
    const profile::Profile& profile = client.app->profile();
    EXPECT_TRUE(client.shows("GAME OVER"));
    for (const char* widget : {"name", "restart", "summary", "take_place"}) {
        EXPECT_FALSE(shows_widget(client, widget)) << widget;
    }
    EXPECT_EQ(profile.journal(), profile::Journal{});
    EXPECT_TRUE(profile.scores({"classic", true}).empty());

    others.pop_back();
    client.wait_for("TAKE A PLACE");
    check_every_shape(client, "spectator-game-over");
    start_run();
    wait_to_watch();
    client.wait(1s);
    choose_in_bar("take_place");
    client.wait_until([this] { return client.view().primary() != nullptr; });
    world().score = 700;
    client.wait_for_game_over();
    EXPECT_EQ(profile.journal().all_modes().runs, 1);
    EXPECT_EQ(profile.scores({"classic", true}).size(), 1U);
}

} // namespace
} // namespace buckshot::app
