#include "client/screens/core/common_widgets.hpp"
#include "tests/e2e/client/client.hpp"

namespace buckshot::app {
namespace {

constexpr auto first_words = "There was once a king";

struct StorySlides : testing::TestWithParam<TestDevice> {
    StorySlides() { client.use_device(GetParam()); }

    void turn(std::string_view widget, const std::string& words) {
        client.choose(widget);
        client.wait_for(words);
        client.app->draw();
        EXPECT_TRUE(client.fits()) << "at " << words;
    }

    Client client{{"--mode", "campaign"}};
};

TEST_P(StorySlides, OpenFromTheTitleAndTurnBothWays) {
    turn("story", first_words);
    turn("next", "Dear Prince");
    turn("previous", first_words);
    turn("next", "Dear Prince");
    turn("next", "shotgun");
    turn("next", "dodge");
    for (const char* caption : {"move", "aim", "shoot", "ghost", "swap", "spread"}) {
        EXPECT_TRUE(client.shows(caption));
    }
    EXPECT_FALSE(client.shows("…")) << "a caption is cut short";
    turn("next", "START");
}

TEST_P(StorySlides, PauseTheFirstRunUntilSkipped) {
    turn("start", "NORMAL");
    turn("normal", first_words);
    client.wait(200ms);
    const double tick = client.view().tick;
    client.wait(1s);
    EXPECT_EQ(client.view().tick, tick);

    client.choose("back");
    client.wait_for_play();
    client.wait_until([&] { return client.view().tick > tick + 10; });
}

INSTANTIATE_TEST_SUITE_P(Story, StorySlides,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad));

TEST(Story, TheOpeningIsShownOnlyOnce) {
    Client client({"--mode", "campaign"});
    client.choose("start");
    client.choose("normal");
    client.wait_for(first_words);
    client.press(SDL_SCANCODE_ESCAPE);

    client.restart({"--mode", "campaign"});
    client.choose("start");
    client.choose("normal");

    client.wait_for_play();
    EXPECT_FALSE(client.shows(first_words));
}

TEST(Story, NeitherTheStartFlagNorAnotherModeMarksTheOpeningSeen) {
    Client client({"--mode", "campaign", "--start"});
    client.wait_for_play();
    client.restart({"--mode", "classic"});
    client.choose("start");
    client.wait_for_play();

    EXPECT_FALSE(client.settings().story_seen);
}

TEST(Story, InCoOpTheOpeningIsShownInTheLobby) {
    Client client({"--mode", "campaign", "--host", "--port", "0"});
    client.wait_for(first_words);

    client.choose("back");

    client.wait_for("READY");
}

TEST(Story, TheOpeningIsAlsoShownBeforeACampaignChosenInTheLobby) {
    Client client({"--host", "--port", "0"});
    client.wait_for("READY");
    client.choose("mode");
    client.wait_for("STORY");

    client.choose("ready");
    client.wait_for(first_words);
    client.choose("back");
    client.choose("ready");

    client.wait_for_play();
}

TEST(Story, AWinLeadsThroughTheEndingAndTheCreditsToTheScore) {
    Client client({"--mode", "campaign", "--wave", "20", "--difficulty", "easy", "--practice", "--bots", "3",
                   "--start"});
    client.wait_for_game_over();

    client.wait_for("house of cards");
    client.wait(input_delay);
    for (const char* words : {"a mop", "one friend", "THANK YOU FOR PLAYING", "VICTORY"}) {
        client.choose("next");
        client.wait_for(words);
        EXPECT_TRUE(client.fits()) << words;
    }
}

} // namespace
} // namespace buckshot::app
