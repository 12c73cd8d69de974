// A sofa, or a spectator, on a server with other people.

#include "tests/e2e/client/coop_fixture.hpp"
#include "tests/e2e/client/screen_shapes.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

struct SofaOnline : CoOp {
    [[nodiscard]] const Lobby& lobby() const { return client.game_client().lobby(); }
    [[nodiscard]] bool offers(std::string_view id) const { return shows_widget(client, id); }
    static std::string seat_of(PlayerId id) {
        return fmt::format("player_{}", static_cast<std::uint32_t>(id));
    }

    void serve_at_most(int players) {
        dedicated.emplace(seeded({.practice = true}),
                          ListenSettings{.bind = loopback_ip, .port = 0, .max_players = players},
                          server::Bans{}, server::no_log, server_identity);
        port = dedicated->listen(udp_network());
    }

    void play_with_four() {
        serve_dedicated();
        client.restart({"--connect", address(), "--start"});
        client.wait_for_play();
        client.fill_sofa();
    }

    GameClient& add_spectator(const std::string& name) {
        GameClient& other = others.emplace_back(connect_udp({"127.0.0.1", port}, loopback_ip),
                                                JoinSettings{.name = name, .spectate = true});
        client.wait_until([&] { return lobby().find_anyone(other.self()) != nullptr; });
        return other;
    }
};

TEST_F(SofaOnline, SomeJoinOnTheTitleAndSomeInTheLobbyAndOneReadyIsForAll) {
    serve();
    GameClient& ann = add_player("Ann");
    client.fill_sofa(2);
    open_join_screen();
    client.fill_in("address", address());
    client.wait_for("Player 2");
    client.fill_sofa(4);
    client.wait_until([&] { return ann.lobby().players.size() == 5; });
    EXPECT_TRUE(client.shows("5 OF"));
    EXPECT_TRUE(client.fits());

    client.choose("sofa", 2);
    client.choose("drop_out", 2);
    client.wait_until([&] { return ann.lobby().players.size() == 4; });
    EXPECT_FALSE(client.game_client().has_player(2));

    ann.set_ready(true);
    client.choose("ready", 3);
    client.wait_for_play();
    client.wait_until([&] { return client.view().local_players.size() == 3 && ann.in_run(); });
    const PlayerId fourth = client.player(3).id;
    const float x = client.player(3).position.x;
    client.extra_pad(3).left_stick({1, 0});
    client.wait_until(
        [&] { return ann.view().find(fourth) != nullptr && ann.view().find(fourth)->position.x > x + 60; });
}

TEST_F(SofaOnline, APlayerWhomTheServerRefusesIsToldWhyAndCanTryAgain) {
    serve_at_most(2);
    GameClient& ann = add_player("Ann");
    client.restart({"--connect", address()});
    client.wait_for("READY");
    client.press(SDL_SCANCODE_LCTRL);
    client.plug_in_extra_pad(1).press(SDL_CONTROLLER_BUTTON_START);
    client.wait_for("The server is full, so Player 2 cannot play.");
    client.wait_for("START join");

    // A screen without the chat says it too.
    client.choose("options");
    client.wait_until([&] { return !client.shows("The server is full"); }, 10s);
    client.extra_pad(1).press(SDL_CONTROLLER_BUTTON_START);
    client.wait_for("The server is full, so Player 2 cannot play.");

    ann.leave();
    client.wait_until([&] { return lobby().has_free_place(); });
    client.fill_sofa(2);
    EXPECT_EQ(client.app->sessions().roster().count(), 2U);
}

TEST_F(SofaOnline, EachFreesTheNextFromACocoon) {
    play_with_four();
    for (LocalIndex rescuer = 0; rescuer < max_local_players; ++rescuer) {
        const LocalIndex captive = (rescuer + 1) % max_local_players;
        sim::World& world = this->world();
        sim::Player& victim = *world.find(client.player(captive).id);
        victim.hp = 0;
        victim.cocoon_left = tuning::cocoon_time;
        world.predicted(victim).position =
            tuning::world.centre() + direction(1.5F * static_cast<float>(captive)) * 400;
        client.wait(1s);
        ASSERT_EQ(client.player(captive).life_state, LifeState::cocooned);
        client.wait_until(
            [&] {
                const Vec2 way = client.player(captive).position - client.player(rescuer).position;
                client.walk(rescuer, length(way) > 30 ? normalized(way) : Vec2{});
                return client.player(captive).life_state == LifeState::alive;
            },
            10s);
        EXPECT_EQ(world.find(client.player(rescuer).id)->revives, 1U);
    }
}

TEST_F(SofaOnline, OnePlayersMenuOrChatLeavesTheOthersPlaying) {
    play_with_four();
    const auto walks_down = [&](LocalIndex index) {
        const float y = client.player(index).position.y;
        client.walk(index, {0, 1});
        client.wait(300ms);
        client.walk(index, {});
        client.wait(300ms);
        return client.player(index).position.y > y + 15;
    };
    client.press(1, SDL_CONTROLLER_BUTTON_START);
    ASSERT_TRUE(client.shows("The game goes on!"));
    EXPECT_TRUE(std::ranges::none_of(client.app->gui().draw().shapes(), [](const ui::Shape& shape) {
        const auto* const fill = std::get_if<ui::Color>(&shape.content);
        return fill != nullptr && fill->a == 255 && std::min(shape.rect.w, shape.rect.h) > 16;
    })) << "the menu hides the others' hunters";
    EXPECT_TRUE(walks_down(0));
    EXPECT_TRUE(walks_down(2));
    EXPECT_EQ(client.app->gui().focused(), "resume");
    client.device = TestDevice::mouse;
    client.choose("resume");
    EXPECT_TRUE(client.shows("The game goes on!")) << "a shot closed another player's menu";
    EXPECT_GT(client.reported("shots"), 0);
    EXPECT_FALSE(walks_down(1));

    // Anyone else can ask for the menu too, and it closes if nobody is left in it.
    client.press(2, SDL_CONTROLLER_BUTTON_START);
    EXPECT_FALSE(walks_down(2));
    client.unplug_extra_pad(1);
    EXPECT_FALSE(client.app->screens().playing());
    client.unplug_extra_pad(2);
    EXPECT_TRUE(client.app->screens().playing());

    client.press(SDL_SCANCODE_T);
    client.type("hello");
    client.press(3, SDL_CONTROLLER_BUTTON_START);
    EXPECT_TRUE(walks_down(3)) << "Start took over another player's chat line";
    client.press(SDL_SCANCODE_RETURN);
    client.wait_for("Hunter: hello");
}

TEST_F(SofaOnline, OnePlayersMenuMakesWayForTheMarket) {
    serve_dedicated({.mode = Mode::campaign, .practice = true, .first_wave = 2});
    client.restart({"--connect", address(), "--start"});
    client.wait_for_play();
    client.fill_sofa(2);
    client.pause();
    world().match_state.campaign()->ticks_left = 1;
    client.wait_until([&] { return client.app->screens().shopping(); });
    client.wait(1s);
    EXPECT_TRUE(client.shows("B done"));
    EXPECT_FALSE(client.shows("ESC done")) << "Esc opens the menu";
}

TEST_F(SofaOnline, RebindingIgnoresThoseWhoAreStillFighting) {
    play_with_four();
    client.press(1, SDL_CONTROLLER_BUTTON_START);
    const_cast<input::Controls&>(client.app->controls())
        .begin_capture(input::Action::reload, input::BindingSlot::pad);
    client.press(2, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    client.press(SDL_SCANCODE_R);
    EXPECT_TRUE(client.app->controls().capturing());
    client.press(1, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    EXPECT_FALSE(client.app->controls().capturing());
}

TEST_F(SofaOnline, TheHostManagesGuestsOnOtherSofasAndSpectatorsButNotItsOwnPlayers) {
    host();
    client.fill_sofa(2);
    GameClient& ann = add_player("Ann");
    ann.add_player({1, "Bo"});
    GameClient& cy = add_spectator("Cy");
    client.wait_for("Watching: Cy");
    client.wait_until([&] { return lobby().find(ann.self(1)) != nullptr; });
    client.choose("team");
    EXPECT_TRUE(client.fits());

    client.choose(seat_of(client.game_client().self(1)));
    EXPECT_TRUE(client.shows("ON THIS SOFA"));
    EXPECT_FALSE(offers("kick") || offers("mute"));
    client.choose("back");

    client.choose(seat_of(ann.self(1)));
    client.choose("kick");
    client.choose("yes");
    client.wait_until([&] { return !ann.has_player(1) && offers("bans"); });
    EXPECT_EQ(ann.state(), ConnectionState::joined);

    client.choose(seat_of(cy.self()));
    EXPECT_FALSE(offers("give_lead"));
    client.choose("mute");
    client.wait_for("UNMUTE");
    client.choose("ban");
    EXPECT_TRUE(client.shows("BAN Cy?"));
    client.choose("yes");
    client.wait_until([&] { return cy.state() == ConnectionState::ended; });
    EXPECT_EQ(cy.end_reason(), EndReason::banned);
}

TEST_F(SofaOnline, ASpectatorsMenusOfferOnlyWhatASpectatorCanDo) {
    serve_at_most(2);
    GameClient& ann = add_player("Ann");
    GameClient& bo = add_player("Bo");
    open_join_screen();
    client.press(SDL_SCANCODE_ESCAPE);
    client.choose("watch_only");
    client.fill_in("address", address());
    client.wait_for("Watching: you");
    EXPECT_FALSE(offers("ready") || offers("take_place"));
    client.plug_in_extra_pad(1);
    client.press(1, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    client.plug_in_extra_pad(2);
    client.press(2, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    EXPECT_EQ(client.app->sessions().roster().count(), 1U);
    client.choose("team");
    EXPECT_FALSE(offers("hat"));
    client.choose("back");

    ann.set_ready(true);
    bo.set_ready(true);
    client.wait_for("WATCHING");
    client.pause();
    EXPECT_TRUE(offers("chat"));
    EXPECT_FALSE(offers("look_here") || offers("build") || offers("pause_all") || offers("take_place"));
    bo.leave();
    client.wait_for("TAKE A PLACE");
    client.choose("take_place");
    client.wait_until([&] { return client.view().primary() != nullptr; });
}

TEST_F(SofaOnline, ASpectatorStoresNoScoreAndCanTakeAPlaceInTheLobby) {
    serve({});
    others.emplace_back(connect_udp({"127.0.0.1", port}, loopback_ip),
                        JoinSettings{.name = "Bot", .autoplay = true});
    client.restart({"--connect", address(), "--spectate"});
    client.wait_for("WATCHING");
    const Score score = client.view().score;
    client.wait_until([&] { return client.view().score > score; }, 60s);
    others.clear();
    serve();
    client.restart({"--connect", address(), "--spectate"});
    for (const bool coop : {false, true}) {
        EXPECT_EQ(client.app->profile().scores({"classic", coop}).size(), 0U);
    }
    client.wait_for("TAKE A PLACE");
    client.choose("take_place");
    client.wait_for("READY");
}

} // namespace
} // namespace buckshot::app
