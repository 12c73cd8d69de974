// The vote between two roads, in the lull after a boss.

#include "client/screens/crossroads/crossroads.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "server/saves/save_directory.hpp"
#include "tests/e2e/client/coop_fixture.hpp"
#include "tests/e2e/client/screen_shapes.hpp"

namespace buckshot::app {
namespace {

struct RoadVote : CoOp {
    static constexpr const char* heading = "TWO ROADS LEAD TO THE QUEEN'S GARDEN";

    /// Resumes a campaign in the lull after its fourth boss, and waits for the market's place to be filled.
    void resume(std::size_t players = 1, Arguments arguments = {}) {
        client.app->sessions().roster().rename(3, "Bartholomew Jr04");
        storage::Warnings warnings;
        server::SaveDirectory(client.data.path, SaveKind::solo)
            .store({.id = RunId{1}, .recovery = lull}, warnings);
        client.settings().story_seen = true;
        arguments.insert(arguments.end(),
                         {"--continue", "--window", "640x360", "--local-players", std::to_string(players)});
        client.restart(arguments);
        if (players > 1) {
            client.fill_sofa(players);
        }
        client.wait_until([this] { return client.app->screens().shopping(); });
    }
    void wait_out_guard() { client.wait(PressGuard::idle_time + 100ms); }
    void wait_for_market() {
        client.wait_until([this] { return shows_widget(client, "road"); });
        wait_out_guard();
    }

    [[nodiscard]] Road offered(std::size_t index) const {
        return client.view().match_state.campaign()->road_offer.value().at(index);
    }

    /// Votes for the first or the second card, with the first player's device or an extra player's pad.
    void vote(std::size_t card, LocalIndex index = 0) {
        const auto direction = card == 0 ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
        if (index > 0) {
            client.press(index, direction);
            client.press(index, SDL_CONTROLLER_BUTTON_A);
        } else if (client.device == TestDevice::gamepad) {
            client.pad->press(direction);
            client.pad->press(SDL_CONTROLLER_BUTTON_A);
        } else if (client.device == TestDevice::keyboard) {
            client.press(card == 0 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT);
            client.press(SDL_SCANCODE_RETURN);
        } else {
            client.choose(card == 0 ? "first_road" : "second_road");
        }
        client.wait_until([&] { return client.player(index).road_vote == offered(card); });
    }

    /// Neither a widget nor a card may cover the story's dialogue.
    void expect_dialogue_clear() const {
        const auto placed = client.app->display().arrange_overlays(client.app->screens()).placements();
        const auto dialogue = std::ranges::find(placed, overlay::Kind::dialogue, &overlay::Placement::kind);
        ASSERT_NE(dialogue, placed.end());
        for (const ui::Widget& widget : client.app->gui().widgets()) {
            EXPECT_FALSE(overlap(widget.rect, dialogue->rect)) << widget.id;
        }
    }

    Checkpoint lull{.wave = 4 * waves_per_act, .lives = 2};
};

struct RoadVoteByDevice : RoadVote, testing::WithParamInterface<TestDevice> {};

TEST_P(RoadVoteByDevice, IsCastBeforeTheMarketAndChangedFromIt) {
    resume();
    client.use_device(GetParam());
    wait_out_guard();
    const RoadOffer offer{offered(0), offered(1)};
    EXPECT_TRUE(client.shows(heading));
    EXPECT_FALSE(shows_widget(client, "done"));
    for (const Road road : offer) {
        EXPECT_TRUE(client.shows(std::string(def(road).hardship)));
        EXPECT_TRUE(client.shows(std::string(def(road).reward)));
    }
    vote(0);
    wait_for_market();
    client.choose("road");
    client.wait(Crossroads::parting_time + 200ms);
    EXPECT_TRUE(client.shows("YOUR VOTE"));
    vote(1);
    wait_for_market();
    client.choose("done");
    client.wait_for_play();
    client.wait_until([&] { return client.view().match_state.campaign()->road == offer[1]; });
}

INSTANTIATE_TEST_SUITE_P(EveryDevice, RoadVoteByDevice,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad),
                         device_name);

TEST_F(RoadVote, BackLeavesTheCrossroadsOnlyOnceTheyAreReopened) {
    resume();
    client.use_device(TestDevice::gamepad);
    wait_out_guard();
    client.pad->press(SDL_CONTROLLER_BUTTON_B);
    client.wait(Crossroads::parting_time + 200ms);
    EXPECT_TRUE(client.shows(heading));
    EXPECT_FALSE(client.shows("back"));
    vote(0);
    wait_for_market();
    for (const TestDevice device : {TestDevice::gamepad, TestDevice::keyboard}) {
        client.device = device;
        client.choose("road");
        wait_out_guard();
        EXPECT_TRUE(client.shows("back"));
        if (device == TestDevice::gamepad) {
            client.pad->press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
            client.pad->press(SDL_CONTROLLER_BUTTON_B);
        } else {
            client.press(SDL_SCANCODE_RIGHT);
            client.press(SDL_SCANCODE_ESCAPE);
        }
        wait_for_market();
        EXPECT_EQ(client.player().road_vote, offered(0));
    }
}

TEST_F(RoadVote, ShotsThatGoOnIntoTheLullVoteForNothing) {
    resume();
    client.device = TestDevice::mouse;
    for (int shot = 0; shot < 5; ++shot) {
        client.choose("first_road");
        client.wait(150ms);
    }
    wait_out_guard();
    client.press(SDL_SCANCODE_SPACE);
    client.wait(200ms);
    EXPECT_EQ(client.player().road_vote, std::nullopt);

    client.press(SDL_SCANCODE_ESCAPE);
    EXPECT_FALSE(client.shows("MARKET")) << "the pause menu must not sell before the vote";
}

TEST_F(RoadVote, TheBotVotesByItself) {
    resume(1, {"--autoplay"});
    client.wait_until([this] { return client.player().road_vote.has_value(); });
    client.wait_until([this] { return client.view().match_state.campaign()->road.has_value(); }, 30s);
}

TEST_F(RoadVote, FitsEveryScreenAndLeavesTheDialogueClear) {
    resume();
    wait_out_guard();
    check_every_shape(client, "crossroads", [this] { expect_dialogue_clear(); });
    vote(1);
    wait_for_market();
    client.device = TestDevice::keyboard;
    client.press(SDL_SCANCODE_UP);
    check_every_shape(client, "market-with-vote");
    client.choose("road");
    client.wait_for(heading);
    check_every_shape(client, "reopened-crossroads");
}

TEST_F(RoadVote, EachOnASofaVotesAndOneWhoDoesNotHoldsNobodyUp) {
    resume(4);
    wait_out_guard();
    vote(0, 0);
    vote(1, 1);
    vote(1, 2);
    check_every_shape(client, "sofa-crossroads", [this] { expect_dialogue_clear(); });
    client.frame_time = 4 * tick_duration;
    client.wait(Crossroads::patience);
    wait_for_market();
    EXPECT_EQ(client.player(3).road_vote, std::nullopt);

    // Up from the offers is each player's own vote.
    for (const LocalIndex index : {LocalIndex{2}, LocalIndex{3}}) {
        client.press(index, SDL_CONTROLLER_BUTTON_DPAD_UP);
        client.press(index, SDL_CONTROLLER_BUTTON_A);
        client.wait_until([&] { return client.player(index).road_vote == offered(0); });
    }
    check_every_shape(client, "sofa-market-with-vote");
    client.device = TestDevice::mouse;
    client.choose("road");
    client.wait_until([&] { return client.player(0).road_vote == offered(1); });
    EXPECT_EQ(client.player(1).road_vote, offered(1));
}

TEST_F(RoadVote, ASpectatorOnlySeesItAndVotesOnTakingAPlace) {
    serve_dedicated({.mode = Mode::campaign, .resume = lull});
    GameClient& ann = add_player("Ann");
    ann.set_ready(true);
    client.wait_until([&] { return ann.in_run(); }, 10s);
    client.restart({"--connect", address(), "--spectate"});
    client.wait_until(
        [this] { return client.app->screens().watching() && client.view().followed() != nullptr; });
    ann.vote_for_road(offered(1));
    client.wait(300ms);
    EXPECT_TRUE(client.shows(std::string(def(offered(0)).title) + " 0"));
    EXPECT_TRUE(client.shows(std::string(def(offered(1)).title) + " 1"));
    EXPECT_FALSE(shows_widget(client, "first_road"));
    check_every_shape(client, "spectator-vote", [this] {
        const auto placed = client.app->display().arrange_overlays(client.app->screens()).placements();
        EXPECT_EQ(std::ranges::count(placed, overlay::Kind::road_vote, &overlay::Placement::kind), 1);
        expect_dialogue_clear();
    });

    client.device = TestDevice::mouse;
    client.choose("take_place");
    client.wait_for(heading);
    wait_out_guard();
    vote(0);
}

} // namespace
} // namespace buckshot::app
