// The keyboard and three gamepads at one machine, with nobody online.

#include "client/input/control_names.hpp"
#include "common/base/utf8.hpp"
#include "tests/e2e/client/client.hpp"

namespace buckshot::app {
namespace {

constexpr SDL_GameControllerButton a_button = SDL_CONTROLLER_BUTTON_A;
constexpr SDL_GameControllerButton b_button = SDL_CONTROLLER_BUTTON_B;
constexpr SDL_GameControllerButton start_button = SDL_CONTROLLER_BUTTON_START;
constexpr SDL_GameControllerAxis fire_trigger = SDL_CONTROLLER_AXIS_TRIGGERRIGHT;

/// Fails the test if the game asks anything of it.
class ForbiddenNetwork : public Network {
public:
    [[nodiscard]] OpenPort listen(Ip, std::uint16_t) const override { forbid(); }
    [[nodiscard]] std::unique_ptr<Transport> connect(std::unique_ptr<ServerLocator>, Ip) const override {
        forbid();
    }
    [[nodiscard]] std::unique_ptr<DatagramSocket> open_socket(Ip) const override { forbid(); }
    [[nodiscard]] std::vector<LocalAddress> local_addresses(Ip) const override { forbid(); }
    [[nodiscard]] HostLookup look_up(const std::string&) const override { forbid(); }
    [[nodiscard]] std::unique_ptr<PortMapper> map_port(Ip, Port) const override { forbid(); }

private:
    [[noreturn]] static void forbid() {
        ADD_FAILURE() << "a game with nobody online used the network";
        throw std::logic_error("there is no network");
    }
};

struct SofaGame : testing::Test {
    SofaGame() { client.network = &no_network; }

    void start() {
        client.restart({"--practice"});
        client.fill_sofa();
        client.choose("start");
        wait_for_hunters(4);
    }

    void wait_for_hunters(std::size_t count) {
        client.wait_until([&] {
            return client.game_client().in_run() && client.view().local_players.size() == count &&
                   client.view().players.size() == count;
        });
    }

    /// Whether the world stands still for half a second.
    bool is_paused() {
        client.wait(200ms);
        const double tick = client.view().tick;
        client.wait(500ms);
        return client.view().tick == tick;
    }

    [[nodiscard]] std::int64_t shots_of(LocalIndex index) const {
        return client.app->sessions().report().at("players").at(index).at("shots").get<std::int64_t>();
    }
    [[nodiscard]] const LocalRoster& roster() const { return client.app->sessions().roster(); }

    ForbiddenNetwork no_network;
    Client client;
};

TEST_F(SofaGame, ThreeJoinOnTheTitleAndStayFromOneGameToTheNext) {
    client.restart({"--practice"});
    client.plug_in_extra_pad(1);
    EXPECT_FALSE(client.shows("join")) << "the pad may be the first player's";
    client.press(SDL_SCANCODE_LCTRL);
    EXPECT_TRUE(client.shows("START join"));
    client.press(1, start_button);
    for (const LocalIndex index : {2U, 3U}) {
        client.plug_in_extra_pad(index);
        client.press(index, a_button);
    }
    EXPECT_EQ(client.app->sessions().session(), nullptr) << "a joining press chose START";
    EXPECT_TRUE(client.shows("Hunter Player 2 Player 3 Player 4"));
    EXPECT_FALSE(client.shows("join"));
    EXPECT_TRUE(client.fits());

    client.choose("start", 3);
    wait_for_hunters(4);
    EXPECT_EQ(client.player(2).name, "Player 3");
    client.pause();
    client.choose("leave");
    client.choose("yes");
    client.choose("horde", 1);
    client.choose("begin", 1);
    wait_for_hunters(4);
}

TEST_F(SofaGame, AnyButtonJoinsInMidRunAndDoesNothingElse) {
    client.restart({"--start", "--practice"});
    client.wait_for_play();
    client.hold(SDL_SCANCODE_D, true);
    client.settings().bindings.bind(input::Action::fire, input::BindingSlot::pad, input::button(a_button));
    client.plug_in_extra_pad(1);
    EXPECT_TRUE(client.shows("START join with another gamepad"));
    client.wait(6s);
    EXPECT_FALSE(client.shows("join"));

    client.extra_pad(1).hold(a_button, true);
    client.plug_in_extra_pad(2).press(start_button);
    wait_for_hunters(3);
    client.wait(500ms);
    EXPECT_TRUE(client.app->screens().playing());
    EXPECT_EQ(shots_of(1), 0);
}

TEST_F(SofaGame, SomeoneAloneWhoPicksUpAPadStaysAlone) {
    client.restart({"--practice"});
    client.device = TestDevice::mouse;
    client.choose("start");
    client.wait_for_play();
    client.plug_in_pad();
    const float x = client.player().position.x;
    client.pad->left_stick({1, 0});
    client.wait(500ms);
    client.pause();
    EXPECT_GT(client.player().position.x, x + 20);
    EXPECT_TRUE(client.shows("PAUSED"));
    EXPECT_EQ(roster().count(), 1U);
}

TEST_F(SofaGame, AllMoveAndFireAtOnceAndEachObeysOnlyTheirOwnDevice) {
    start();
    const PerLocalPlayer<Vec2> directions{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    PerLocalPlayer<Vec2> before;
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        before[index] = client.player(index).position;
        client.walk(index, directions[index]);
    }
    client.hold(SDL_SCANCODE_SPACE, true);
    client.extra_pad(2).right_stick({-1, 0});
    client.extra_pad(2).pull(fire_trigger, 1);
    client.extra_pad(3).pull(fire_trigger, 1);
    client.wait(800ms);
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        const Vec2 moved = client.player(index).position - before[index];
        EXPECT_GT(length(moved), 50) << index;
        EXPECT_GT(dot(normalized(moved), directions[index]), 0.9F) << index;
        EXPECT_EQ(shots_of(index) > 0, index != 1) << index;
    }
    EXPECT_EQ(client.player(2).aim, Angle::toward({-1, 0}));
    EXPECT_EQ(client.extra_pad(1).heavy_motor, 0);
}

TEST_F(SofaGame, AnyoneCanPauseAndAnyPadDrivesTheMenu) {
    start();
    EXPECT_FALSE(is_paused());
    client.press(2, start_button);
    EXPECT_TRUE(is_paused());
    EXPECT_TRUE(client.shows("X reload early"));
    client.choose("options", 3);
    EXPECT_TRUE(client.shows("OPTIONS"));
    client.press(1, b_button);
    client.choose("resume");
    EXPECT_FALSE(is_paused());
}

TEST_F(SofaGame, UnpluggedPadsPauseTheGameAndGetTheirOwnHuntersBack) {
    start();
    const PlayerId second = client.player(1).id;
    client.unplug_extra_pad(1);
    client.unplug_extra_pad(3);
    EXPECT_TRUE(is_paused());
    EXPECT_TRUE(client.shows("Player 2 and Player 4: plug in a gamepad"));
    EXPECT_EQ(client.view().players.size(), 4U);

    client.plug_in_extra_pad(3);
    client.plug_in_extra_pad(1);
    EXPECT_FALSE(client.shows("plug in"));
    client.choose("resume", 3);
    const Vec2 before = client.player(1).position;
    const Vec2 others_before = client.player(3).position;
    client.walk(1, {0, 1});
    client.wait(500ms);
    EXPECT_EQ(client.player(1).id, second);
    EXPECT_GT(client.player(1).position.y, before.y + 30);
    EXPECT_LT(distance(client.player(3).position, others_before), 5);
}

TEST_F(SofaGame, TheFirstPlayerCanDropSomeoneWhosePadIsGone) {
    start();
    client.unplug_extra_pad(2);
    client.choose("drop_out");
    EXPECT_TRUE(client.shows("PAUSED"));
    client.choose("resume");
    wait_for_hunters(3);
    EXPECT_EQ(client.view().local_at(2), nullptr);
}

TEST_F(SofaGame, AnExtraPlayerLeavesFromThePauseMenuOrTheTitleAndCanComeBack) {
    start();
    client.press(1, start_button);
    client.choose("drop_out", 1);
    wait_for_hunters(3);
    EXPECT_TRUE(client.app->screens().playing());
    client.press(1, b_button);
    wait_for_hunters(4);

    client.pause();
    client.choose("leave");
    EXPECT_TRUE(client.shows("That ends the game for"));
    client.choose("yes");
    client.choose("local_4", 3);
    client.choose("drop_out", 3);
    EXPECT_TRUE(client.shows("Player 3"));
    EXPECT_FALSE(client.shows("Player 4"));
    EXPECT_FALSE(client.app->controls().has_player(3));
}

TEST_F(SofaGame, AnExtraPlayerLeavesFromTheGameOverCard) {
    client.restart({"--start", "--local-players", "2", "--wave", "30"});
    client.plug_in_extra_pad(1);
    client.wait_for_game_over();
    client.choose("sofa", 1);
    client.choose("drop_out", 1);
    client.choose("restart");
    wait_for_hunters(1);
}

TEST_F(SofaGame, AFirstPlayerWhoseGamepadHasGoneNeedsOnlyAKeyToPlayOn) {
    client.restart({"--practice"});
    client.use_device(TestDevice::gamepad);
    client.fill_sofa(2);
    client.choose("start");
    wait_for_hunters(2);
    client.pad.reset();
    client.wait_for("plug in a gamepad");
    client.press(SDL_SCANCODE_LCTRL);
    EXPECT_FALSE(client.shows("plug in a gamepad"));
}

TEST_F(SofaGame, ANameAndAHatAreChosenByPadAndRemembered) {
    client.restart();
    client.fill_sofa(2);
    client.choose("local_2", 1);
    client.choose("name", 1);
    for (const char* key : {"key_14", "key_1", "done"}) {
        client.choose(key, 1);
    }
    client.choose("hat", 1);
    client.press(1, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    EXPECT_TRUE(client.shows("PINK"));
    const std::string name = roster().name(1);
    EXPECT_EQ(to_upper(name), "E2");

    client.restart({"--start", "--local-players", "2"});
    wait_for_hunters(2);
    client.wait(200ms);
    EXPECT_EQ(client.player(1).name, name);
    EXPECT_EQ(client.player(1).color_index, 3);
    EXPECT_EQ(client.player(0).color_index, 0);
}

TEST_F(SofaGame, ARunIsStoredOnceAsACoOpScore) {
    client.restart({"--start", "--local-players", "2"});
    client.settings().auto_fire = true;
    wait_for_hunters(2);
    client.plug_in_extra_pad(1).pull(fire_trigger, 1);
    client.wait_until([&] { return client.view().score > 0; }, 2min);
    client.settings().auto_fire = false;
    client.extra_pad(1).pull(fire_trigger, 0);
    client.wait_for_game_over();
    // A player who joins now must not have the run stored again.
    client.press(SDL_SCANCODE_LCTRL);
    client.plug_in_extra_pad(2).press(start_button);
    client.wait_for("Player 3");
    client.restart();
    EXPECT_EQ(client.app->profile().scores({"classic", true}).size(), 1U);
    EXPECT_EQ(client.app->profile().scores({"classic", false}).size(), 0U);
}

TEST_F(SofaGame, BotsPlayEveryPlaceAndTheReportListsThem) {
    client.restart({"--autoplay", "--local-players", "3", "--name", "Ann"});
    wait_for_hunters(3);
    client.wait_until([&] { return shots_of(0) > 0 && shots_of(1) > 0 && shots_of(2) > 0; }, 60s);
    const JsonObject players = client.app->sessions().report().at("players");
    ASSERT_EQ(players.size(), 3U);
    EXPECT_EQ(players.at(2).at("player_id"), static_cast<std::uint32_t>(client.player(2).id));
    client.pause();
    EXPECT_TRUE(client.shows("Ann Player 2 Player 3"));
    EXPECT_FALSE(client.shows("plug in"));
}

} // namespace
} // namespace buckshot::app
