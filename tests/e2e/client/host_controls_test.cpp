#include "common/identity/identity_file.hpp"
#include "tests/e2e/client/coop_fixture.hpp"

namespace buckshot::app {
namespace {

std::string seat_of(const GameClient& player) {
    return "player_" + std::to_string(static_cast<std::uint32_t>(player.self()));
}

struct Team : CoOp {
    /// Presses each widget in turn, at a person's pace, and checks the layout of each screen on the way.
    void choose(std::initializer_list<std::string> widgets) {
        for (const std::string& widget : widgets) {
            client.wait(300ms);
            EXPECT_TRUE(client.fits());
            client.choose(widget);
        }
        client.wait(300ms);
    }

    void type_in_chat(const std::string& line) {
        client.fill_in("say", line);
        client.wait(300ms);
    }

    [[nodiscard]] bool offers(std::string_view widget) const {
        return std::ranges::count(client.app->gui().widgets(), widget, &ui::Widget::id) > 0;
    }
    [[nodiscard]] const Lobby& lobby() const { return client.game_client().lobby(); }
};

struct ByDevice : Team, testing::WithParamInterface<TestDevice> {
    void take_up_device() { client.use_device(GetParam()); }
};

INSTANTIATE_TEST_SUITE_P(Team, ByDevice,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad));

TEST_P(ByDevice, TheHostSetsUpAndStartsARunFromTheLobby) {
    client.settings().story_seen = true;
    host({"--practice"});
    take_up_device();
    GameClient& ann = add_player("Ann");
    choose({"team", "add_bot", "add_bot", "add_bot", "remove_bot"});
    ASSERT_EQ(ann.lobby().players.size(), 4U);
    const PlayerId bot = std::ranges::find_if(lobby().players, &LobbyPlayer::bot)->id;
    choose({"player_" + std::to_string(static_cast<std::uint32_t>(bot)), "remove_bot"});
    EXPECT_EQ(ann.lobby().find(bot), nullptr);
    EXPECT_EQ(ann.lobby().players.size(), 3U);

    choose({"mode", "difficulty", seat_of(ann), "give_lead", "back", "hold"});
    EXPECT_EQ(ann.lobby().leader, ann.self());
    ann.set_ready(true);
    client.wait(25s);
    EXPECT_TRUE(client.shows("START HELD"));
    choose({"hold"});
    EXPECT_TRUE(client.shows("STARTS IN 20"));
    choose({"force_start"});
    EXPECT_TRUE(client.shows("STARTS IN 3"));
    client.wait_for_play();
    EXPECT_EQ(client.view().mode, Mode::campaign);
    EXPECT_EQ(client.view().difficulty, Difficulty::hard);
}

TEST_P(ByDevice, TheHostKicksBansAndUnbansFromThePauseMenu) {
    host({"--practice", "--start"});
    take_up_device();
    client.wait_for_play();
    const GameClient& kicked = add_player("Ann");
    client.pause();
    choose({"team", seat_of(kicked), "kick", "back"});
    EXPECT_EQ(kicked.state(), ConnectionState::joined);
    choose({"kick", "yes"});
    EXPECT_EQ(kicked.end_reason(), EndReason::kicked);

    const GameClient& banned = add_player("Ann");
    choose({seat_of(banned), "ban", "yes"});
    EXPECT_EQ(banned.end_reason(), EndReason::banned);
    EXPECT_EQ(knock("Ann").end_reason(), EndReason::banned);

    choose({"bans", "unban_Ann"});
    EXPECT_TRUE(client.shows("Nobody is banned"));
    EXPECT_EQ(knock("Ann").state(), ConnectionState::joined);
}

TEST_P(ByDevice, TheHostPausesResumesAndRestarts) {
    host({"--practice", "--start"});
    take_up_device();
    client.wait_for_play();
    const GameClient& ann = add_player("Ann");
    client.pause();
    choose({"pause_all", "resume"});
    EXPECT_TRUE(client.shows("PAUSED"));
    EXPECT_TRUE(client.fits());
    const double tick = ann.view().tick;
    client.wait(2s);
    EXPECT_EQ(ann.view().tick, tick);

    client.pause();
    choose({"pause_all"});
    EXPECT_TRUE(client.shows("3 Get ready!"));
    client.wait_until([&] { return ann.view().tick > tick + ticks_per_second; });
    EXPECT_FALSE(client.shows("Get ready!"));

    const std::uint32_t run = ann.view().run;
    client.pause();
    choose({"team", "mode", "mode", "restart_run"});
    EXPECT_TRUE(client.shows("ends this run for everyone"));
    EXPECT_EQ(ann.view().run, run);
    choose({"yes"});
    client.wait_for_play();
    EXPECT_EQ(ann.view().mode, Mode::horde);
}

TEST_P(ByDevice, WithNoAdminPlayersVote) {
    serve_dedicated();
    client.restart({"--connect", address(), "--start"});
    take_up_device();
    client.wait_for_play();
    GameClient& ann = add_player("Ann");
    const GameClient& bo = add_player("Bo");

    ann.control({ControlKind::pause});
    client.wait_for("VOTE: Pause the game? 1 of 2 needed");
    EXPECT_TRUE(client.fits());
    client.pause();
    choose({"vote_yes"});
    EXPECT_TRUE(lobby().paused);
    choose({"pause_all"});
    ann.cast_ballot(true);
    client.wait_until([this] { return !lobby().paused; });

    client.pause();
    choose({"team", seat_of(bo)});
    EXPECT_FALSE(offers("ban"));
    choose({"kick", "yes"});
    EXPECT_TRUE(client.shows("VOTE: Kick Bo?"));
    ann.cast_ballot(true);
    client.wait_until([&] { return bo.end_reason() == EndReason::voted_out; });

    ann.control({ControlKind::restart});
    choose({"vote_no"});
    EXPECT_TRUE(client.shows("The vote failed"));
    choose({"restart_run", "yes"});
    ann.cast_ballot(true);
    client.wait_for_play();
    EXPECT_EQ(client.view().run, 2U);
}

TEST_P(ByDevice, AGuestMutesAndChoosesAFreeHatThatIsRemembered) {
    serve_dedicated();
    GameClient& ann = add_player("Ann");
    client.restart({"--connect", address()});
    take_up_device();
    client.wait_for("READY");
    choose({"team", seat_of(ann), "mute"});
    ann.say("one");
    client.wait(500ms);
    choose({"mute"});
    ann.say("two");
    client.wait_for("Ann: two");
    EXPECT_EQ(std::ranges::count(client.game_client().chat(), "one", &ChatLine::text), 0);

    const auto hat = [&] { return ann.lobby().find(client.game_client().self())->color_index; };
    choose({"back", "hat", "orange"});
    EXPECT_EQ(hat(), 1) << "Ann has the orange one";
    choose({"lilac"});
    EXPECT_EQ(hat(), 15);
    client.restart({"--connect", address()});
    client.wait_for("READY");
    client.wait(500ms);
    EXPECT_EQ(hat(), 15);
}

TEST_F(Team, AGuestOfAHostHasNoControlsAndTheirCommandsAreRefused) {
    serve();
    GameClient& owner = others.emplace_back(server->connect(), JoinSettings{.name = "Owner"});
    const GameClient& ann = add_player("Ann");
    client.restart({"--connect", address()});
    client.wait_for("READY");
    for (const char* const line :
         {"/kick Ann", "/ban ann", "/unban Eve", "/bot add", "/lead Ann", "/hold", "/start", "/mode horde"}) {
        const std::size_t lines = client.game_client().chat().size();
        type_in_chat(line);
        ASSERT_EQ(client.game_client().chat().size(), lines + 1) << line;
        EXPECT_TRUE(client.game_client().chat().back().text.starts_with("Only the")) << line;
        client.wait(1s);
    }
    EXPECT_EQ(lobby().players.size(), 3U);
    EXPECT_EQ(lobby().leader, owner.self());

    choose({"team"});
    for (const char* const widget : {"mode", "hold", "force_start", "add_bot", "bans"}) {
        EXPECT_FALSE(offers(widget)) << widget;
    }
    choose({seat_of(ann)});
    EXPECT_EQ(client.app->gui().widgets().size(), 2U) << "MUTE and BACK";
    owner.control({ControlKind::force_start});
    client.wait_for_play();
    client.pause();
    EXPECT_FALSE(offers("pause_all"));
}

TEST_F(Team, TheChatTakesCommandsInTheLobbyAndInARun) {
    host({"--practice"});
    const GameClient& ann = add_player("Ann");
    type_in_chat("/fly");
    EXPECT_TRUE(client.shows("There is no /fly"));
    type_in_chat("/start");
    client.wait_for_play();
    client.press(SDL_SCANCODE_T);
    type_in_chat("/kick ann");
    EXPECT_EQ(ann.end_reason(), EndReason::kicked);
    EXPECT_EQ(std::ranges::count(ann.chat(), "/fly", &ChatLine::text), 0);
}

TEST_F(Team, SomeoneWhoJoinsDuringAPauseWaitsInTheLobby) {
    serve();
    GameClient& owner =
        others.emplace_back(server->connect(), JoinSettings{.name = "Owner", .auto_ready = true});
    client.wait_until([&] { return owner.in_run(); });
    owner.control({ControlKind::pause});
    client.restart({"--connect", address()});
    client.wait_for("The run is paused");
    EXPECT_FALSE(offers("ready"));
    EXPECT_TRUE(client.fits());
    owner.control({ControlKind::resume});
    client.wait_for("RESUMES IN 2");
    client.wait_for_play();
}

TEST_F(Team, AVoteInTheLobbyCallsForAttention) {
    serve_dedicated();
    client.restart({"--connect", address()});
    client.wait_for("READY");
    GameClient& ann = add_player("Ann");
    const GameClient& bo = add_player("Bo");
    ann.control({ControlKind::kick, bo.self()});
    client.wait_for("VOTE: Kick Bo?");
    EXPECT_TRUE(client.shows("VOTE!"));
    choose({"team", "vote_yes"});
    EXPECT_EQ(bo.end_reason(), EndReason::voted_out);
}

TEST_F(Team, AnAdminOfADedicatedServerLiftsABanByName) {
    serve_dedicated();
    storage::Warnings warnings;
    dedicated->connections().admission().admins().add(
        {load_identity_secret(client.data.path, warnings).player().key(), "Hunter"});
    client.restart({"--connect", address()});
    client.wait_for("READY");
    const GameClient& ann = add_player("Ann");
    choose({"team", seat_of(ann), "ban", "yes", "bans"});
    client.fill_in("banned_name", "Anne");
    client.wait_for("Nobody called Anne is banned");
    client.fill_in("banned_name", "Ann");
    client.wait_for("Ann is no longer banned");
    EXPECT_TRUE(client.fits());
}

TEST_F(Team, AHostsBanLastsUntilTheNextEvening) {
    host();
    add_player("Ann");
    client.wait_for("Ann");
    type_in_chat("/ban Ann");
    host();
    EXPECT_EQ(knock("Ann").end_reason(), EndReason::banned);
    choose({"team", "bans"});
    EXPECT_TRUE(offers("unban_Ann"));
}

TEST_F(Team, AnUnreadableBansFileIsExplainedOnTheHostScreenAndDoesNotStopASoloGame) {
    client.data.write("bans.toml", "bans = [{ address = 'nowhere' }]\nversion = 1\n");
    client.restart({"--port", "0"});
    choose({"coop", "host_a_game", "host"});
    EXPECT_TRUE(client.shows("line 1: address must be"));
    choose({"back", "back", "start"});
    client.wait_for_play();
}

TEST_F(Team, ARunThatTheHostRestartsKeepsItsScore) {
    host({"--start", "--bots", "2"});
    client.wait_until([this] { return client.view().score > 0; }, 60s);
    client.game_client().control({ControlKind::restart});
    client.wait_until([this] { return client.view().run == 2; });
    EXPECT_EQ(client.app->profile().scores({"classic", true}).size(), 1U);
}

TEST_F(Team, SixteenPlayersAndAVoteFitTheSmallestWindow) {
    dedicated.emplace(MatchSettings{.mode = Mode::campaign, .bots = 13, .practice = true},
                      ListenSettings{.bind = loopback_ip, .port = 0, .max_players = 16});
    port = dedicated->listen(udp_network());
    client.settings().story_seen = true;
    client.restart({"--connect", address()});
    client.wait_for("READY");
    GameClient& ann = add_player("Ann");
    const GameClient& wide = add_player("ЩЩЩЩЩЩЩЩЩЩЩЩЩЩЩЩ");
    ann.control({ControlKind::kick, wide.self()});
    choose({"team", seat_of(wide), "back", "back"});
    dedicated->restart();
    client.wait_for_play();
    EXPECT_TRUE(client.shows("VOTE: Kick"));
    EXPECT_TRUE(client.fits());
    client.pause();
    choose({"team", "hat", "back"});
}

} // namespace
} // namespace buckshot::app
