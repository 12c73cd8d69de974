#include "common/protocol/messages.hpp"
#include "common/protocol/wire.hpp"
#include "tests/e2e/client/coop_fixture.hpp"
#include "tests/e2e/threads/breakable_network.hpp"

namespace buckshot::app {
namespace {

TEST_F(CoOp, AHostAndAFriendPlayFromLobbyToRestart) {
    host({"--wave", "30"});
    EXPECT_TRUE(client.shows(address()));
    EXPECT_TRUE(client.shows("COPY INVITE"));
    GameClient& other = add_player("Zoë");
    other.say("привет");
    client.wait_for("Zoë: привет");

    client.choose("ready");
    client.wait_for("WAITING");
    other.set_ready(true);
    client.wait_for_play();
    client.press(SDL_SCANCODE_T);
    const Vec2 before = client.player().position;
    client.hold(SDL_SCANCODE_W, true);
    client.type("west");
    client.hold(SDL_SCANCODE_W, false);
    client.press(SDL_SCANCODE_RETURN);
    client.wait_until([&] { return other.chat().back().text == "west"; });
    EXPECT_EQ(client.player().position, before) << "typing is not walking";

    client.wait_for_game_over();
    EXPECT_TRUE(client.shows("KILLS"));
    EXPECT_TRUE(client.shows("Zoë"));
    client.choose("restart");
    client.wait(2s);
    EXPECT_TRUE(client.shows("GAME OVER")) << "the friend is not ready";
    other.set_ready(true);
    client.wait_for_play();
}

TEST_F(CoOp, AnUnsentChatLineSurvivesTheStartAndEndOfARun) {
    host({"--wave", "60"});
    GameClient& other = add_player("Ann");
    client.choose("ready");
    client.choose("say");
    client.type("one ");
    other.set_ready(true);
    client.wait_until([&] { return client.game_client().in_run(); });
    client.type("two ");
    client.wait_for("GAME OVER", 5min);
    client.type("three");
    client.press(SDL_SCANCODE_RETURN);
    client.wait_until([&] { return !other.chat().empty() && other.chat().back().text == "one two three"; });
    client.wait_for("RESTART");
}

TEST_F(CoOp, ARunStaysOnTheCoOpLeaderboardAfterTheTeammateLeaves) {
    host({"--start"});
    others.emplace_back(connect_udp({"127.0.0.1", port}, loopback_ip),
                        JoinSettings{.name = "Ann", .autoplay = true});
    client.wait_for_play();
    client.wait_until([this] { return client.view().score > 0; }, 30s);
    others.clear();
    client.wait_for_game_over();
    ASSERT_EQ(client.view().players.size(), 1U);
    EXPECT_EQ(client.app->profile().scores({"classic", true}).size(), 1U);
    EXPECT_TRUE(client.app->profile().scores({"classic", false}).empty());
}

TEST_F(CoOp, ARunThatTheConsoleRestartedStillEarnsAHighScore) {
    serve_dedicated({});
    client.restart({"--connect", address(), "--start"});
    client.wait_for_play();
    dedicated->restart();
    client.wait_until([this] { return client.view().run == 2; });
    world().score = 15;
    client.wait_for_game_over();
    EXPECT_EQ(client.app->profile().scores({"classic", false}).size(), 1U);
}

TEST_F(CoOp, OneEscapeTooManyDoesNotEndAHostedGame) {
    host();
    client.press(SDL_SCANCODE_ESCAPE);
    client.press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(client.app->gui().focused(), "leave");
    EXPECT_NE(client.app->sessions().session(), nullptr);
}

TEST_F(CoOp, ThePortAndPasswordAreRememberedInAFileThatOnlyItsOwnerCanRead) {
    client.choose("coop");
    client.choose("host_a_game");
    port = listen_on_loopback().port;
    client.fill_in("port", std::to_string(port));
    client.fill_in("password", "owl");
    client.choose("host");
    client.wait_for("READY");

    client.restart();
    client.choose("coop");
    client.choose("host_a_game");
    ASSERT_TRUE(client.shows(address()));
    EXPECT_TRUE(client.shows("•••"));
    client.choose("host");
    client.wait_for("READY");
    const GameClient& stranger =
        others.emplace_back(connect_udp({"127.0.0.1", port}, loopback_ip), JoinSettings{.name = "Eve"});
    client.wait_until([&] { return stranger.state() == ConnectionState::ended; });
    EXPECT_EQ(stranger.end_reason(), EndReason::wrong_password);
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(client.data.path / "hosting.toml").permissions(),
              perms::owner_read | perms::owner_write);

    client.restart({"--port", "28400", "--password", ""});
    client.choose("coop");
    client.choose("host_a_game");
    EXPECT_TRUE(client.shows("127.0.0.1:28400")) << "flags come before what is remembered";
    EXPECT_FALSE(client.shows("•••"));
}

TEST_F(CoOp, TheCountdownShowsOverTheStoryAndTheOptions) {
    host({"--mode", "campaign"});
    client.wait_for("SKIP");
    add_player("Ann").set_ready(true);
    client.wait_for("STARTS IN 19");
    EXPECT_TRUE(client.shows("SKIP"));
    EXPECT_TRUE(client.fits());
    client.choose("back");
    client.choose("options");
    client.wait_for("STARTS IN 17");
    EXPECT_TRUE(client.shows("VOLUME"));
    EXPECT_TRUE(client.fits());
}

TEST_F(CoOp, AHostWithGuestsIsAskedBeforeStopping) {
    host();
    const GameClient& other = add_player("Ann");
    client.wait_for("Ann");
    client.choose("leave");
    ASSERT_TRUE(client.shows("STOP HOSTING?"));
    EXPECT_TRUE(client.shows("Ann"));
    client.press(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(client.shows("READY")) << "a second press does no harm";
    EXPECT_EQ(other.state(), ConnectionState::joined);
    client.choose("leave");
    client.choose("yes");
    client.wait_until([&] { return other.state() == ConnectionState::ended; });
    EXPECT_EQ(client.app->sessions().session(), nullptr);
}

TEST_F(CoOp, ClosingTheWindowAsksOnlyAHostWithGuestsAndOnlyOnce) {
    host({"--bots", "1"});
    client.close_window();
    EXPECT_FALSE(client.app->screens().running());

    host();
    add_player("Ann");
    client.wait_for("Ann");
    client.close_window();
    ASSERT_TRUE(client.shows("QUIT?"));
    client.choose("back");
    client.close_window();
    EXPECT_TRUE(client.app->screens().running());
    client.close_window();
    EXPECT_FALSE(client.app->screens().running());
}

TEST_F(CoOp, AnErrorInTheHostsServerIsExplainedAndTheScoreIsSaved) {
    BreakableNetwork network;
    client.network = &network;
    host({"--start", "--bots", "2"});
    client.wait_until([this] { return client.view().score > 0; }, 60s);
    network.broken = true;
    client.wait_for(std::string("stopped by an error: ") + BreakableNetwork::error);
    EXPECT_TRUE(client.fits());
    client.network = &udp_network();
    client.restart();
    EXPECT_EQ(client.app->profile().scores({"classic", true}).size(), 1U);
}

TEST_F(CoOp, TheLeaderChoosesTheMode) {
    host();
    GameClient& other = add_player("Ann");
    client.choose("mode");
    client.wait_until([&] { return other.lobby().mode == Mode::campaign; });
}

TEST_F(CoOp, SixteenLongNamesFitTheSmallestWindow) {
    host({"--bots", "14", "--wave", "200"});
    add_player("ЩЩЩЩЩЩЩЩЩЩЩЩЩЩЩЩ").say(std::string(120, 'W'));
    client.wait_for("16 OF 16");
    client.wait(200ms);
    EXPECT_TRUE(client.fits());
    client.choose("ready");
    others.front().set_ready(true);
    client.wait_for_game_over();
    EXPECT_TRUE(client.fits());
    client.choose("mode");
    client.wait_for("DIFFICULTY");
    EXPECT_TRUE(client.fits());
}

TEST_F(CoOp, AHostsLobbyFitsTheSmallestWindowWithAnyNumberOfPlayers) {
    client.settings().story_seen = true;
    for (const int bots : {3, 5, 15}) {
        host({"--mode", "campaign", "--bots", std::to_string(bots)});
        client.wait_for("DIFFICULTY");
        client.frame();
        EXPECT_TRUE(client.fits()) << bots;
    }
}

TEST_F(CoOp, TheMenuAndALostFocusLeaveTheGameRunning) {
    join_a_run();
    client.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    client.wait(100ms);
    EXPECT_TRUE(client.app->screens().playing());
    client.pause();
    const double tick = client.view().tick;
    client.wait(2s);
    EXPECT_GT(client.view().tick, tick + 100);
}

TEST_F(CoOp, ABadAddressShowsAnErrorAndTheNextTryWorks) {
    serve();
    for (const std::string& typed : {" " + address() + " ", "localhost:" + std::to_string(port)}) {
        client.restart();
        open_join_screen();
        client.fill_in("address", "127.0.0.1:99999");
        EXPECT_TRUE(client.shows("65535"));
        EXPECT_TRUE(client.fits());
        client.fill_in("address", typed);
        client.wait_for("The Hollow");
    }
}

TEST_F(CoOp, APastedAddressIsJoinedAndRemembered) {
    serve();
    open_join_screen();
    SDL_SetClipboardText((address() + "\r\n").c_str());
    client.press(SDL_SCANCODE_V, KMOD_LCTRL);
    client.press(SDL_SCANCODE_RETURN);
    client.wait_for("The Hollow");

    client.restart();
    client.plug_in_pad();
    open_join_screen();
    client.choose(address());
    client.wait_for("The Hollow");
}

TEST_F(CoOp, AnAddressCanBeTypedAtOnceHoweverTheScreenWasOpened) {
    serve();
    // The second time there is a recent server too.
    for (const TestDevice device : {TestDevice::mouse, TestDevice::keyboard}) {
        client.restart();
        client.device = device;
        open_join_screen();
        client.type(address());
        EXPECT_FALSE(client.shows("such as"));
        client.press(SDL_SCANCODE_RETURN);
        client.wait_for("The Hollow");
    }
}

TEST_F(CoOp, TheLanSearchFindsAGameAndAWrongPasswordCanBeCorrected) {
    serve({}, "sésame");
    client.restart({"--port", std::to_string(port)});
    client.choose("coop");
    client.choose("search_the_lan");
    client.wait_for("The Hollow");
    client.choose(address());
    client.fill_in("password", "sesame");
    client.wait_for("COULD NOT JOIN");
    EXPECT_TRUE(client.shows("password"));
    client.choose("back");
    client.wait(3s);
    client.fill_in("password", "sésame");
    client.wait_for("READY");
}

TEST_F(CoOp, AProtocolMismatchShowsBothVersions) {
    const OpenPort newer_server = listen_on_loopback();
    port = newer_server.port;
    client.before_frame = [&] {
        while (const std::optional<NetEvent> event = newer_server.transport->poll(client.now)) {
            if (event->kind == NetEvent::Kind::received) {
                newer_server.transport->send(event->peer, Channel::reliable,
                                             encode(ConnectionDenied{.protocol = 999}));
            }
        }
        newer_server.transport->flush();
    };
    open_join_screen();
    client.fill_in("address", address());
    client.wait_for("protocol 999");
    EXPECT_TRUE(client.shows("protocol " + std::to_string(protocol_version)));
}

TEST_F(CoOp, ABusyPortShowsAnErrorAndAnotherWorks) {
    serve();
    client.choose("coop");
    client.choose("host_a_game");
    client.fill_in("port", "port");
    EXPECT_TRUE(client.shows("65535"));
    client.fill_in("port", std::to_string(port));
    client.choose("host");
    EXPECT_TRUE(client.shows("in use"));
    client.fill_in("port", "0");
    client.choose("host");
    client.wait_for("READY");
}

TEST_F(CoOp, ALateJoinerGetsTheServersModeAndSeed) {
    serve({.mode = Mode::horde, .seed = 77, .practice = true});
    GameClient& other = add_player("Ann");
    other.set_ready(true);
    client.wait(5s);
    client.restart({"--connect", address(), "--mode", "classic", "--seed", "1"});
    client.wait_for_play();
    client.wait(500ms);
    EXPECT_EQ(client.view().mode, Mode::horde);
    EXPECT_EQ(client.view().seed, other.view().seed);
    EXPECT_NEAR(client.view().tick, other.view().tick, 10);
}

TEST_F(CoOp, AHostWhoQuitsIsAnnouncedWithinASecond) {
    join_a_run();
    server.reset();
    client.wait_for("host left", 1s);
    client.wait(1100ms);
    client.choose("back");
    EXPECT_TRUE(client.shows("START"));
    EXPECT_FALSE(client.app->sessions().join_error());
}

TEST_F(CoOp, ALostConnectionIsAnnouncedAndRejoinsAsTheSamePlayer) {
    join_a_run();
    const PlayerId self = client.game_client().self();
    server_frozen = true;
    client.wait_for("CONNECTION LOST", 10s);
    server_frozen = false;
    client.wait_for_play();
    EXPECT_EQ(client.game_client().self(), self);
    EXPECT_EQ(client.game_client().lobby().players.size(), 1U);
}

TEST_F(CoOp, NobodyIsDroppedWhileTheHostsWindowIsStuck) {
    host({"--practice", "--start"});
    GameClient& other = add_player("Ann");
    // A dragged window gets no frames, while the server's thread runs on.
    for (const Instant end = client.now + 15s; client.now < end; client.now += tick_duration) {
        client.app->sessions().session()->server->update(client.now);
        other.update(client.now, {});
        ASSERT_EQ(other.state(), ConnectionState::joined);
    }
    client.wait_for_play();
    client.wait(1s);
    EXPECT_TRUE(client.app->screens().playing());
    EXPECT_EQ(client.game_client().lobby().players.size(), 2U);
}

} // namespace
} // namespace buckshot::app
