#include "tests/e2e/client/client.hpp"

namespace buckshot::app {
namespace {

/// A client in a practice run, which starts at once and cannot be lost.
struct PracticeClient : Client {
    explicit PracticeClient(const std::string& window = "1280x720")
        : Client({"--start", "--practice", "--window", window}) {
        wait_for_play();
        wait(200ms);
    }

    /// Waits for `time`, and returns the player's displacement.
    Vec2 travel(Duration time) {
        const Vec2 from = player().position;
        wait(time);
        return player().position - from;
    }
};

TEST(Solo, AnAchievementIsAnnouncedOnceAndKept) {
    Client client({"--start"});
    client.wait_for_play();
    client.score_a_kill();
    client.wait_for("First Blood");

    client.restart();
    client.choose("achievements");
    client.choose("first-blood");
    EXPECT_TRUE(client.shows("1 of 19"));
    EXPECT_TRUE(client.shows("Earned on " + profile::today()));

    client.restart({"--start"});
    client.wait_for_play();
    client.score_a_kill();
    client.wait(500ms);
    EXPECT_FALSE(client.shows("First Blood"));
}

TEST(Solo, TitleStartMoveShootGameOverRestart) {
    Client client;
    for (const char* words : {"8-bit forest survival", "START", "HORDE", "WASD / ARROWS", "v0."}) {
        EXPECT_TRUE(client.shows(words));
    }
    client.press(SDL_SCANCODE_RETURN);
    client.wait_for_play();
    EXPECT_EQ(client.view().mode, Mode::classic);
    EXPECT_EQ(client.player().position, tuning::world.centre());

    client.hold(SDL_SCANCODE_D, true);
    client.wait(1s);
    client.hold(SDL_SCANCODE_D, false);
    EXPECT_NEAR(client.player().position.x, tuning::world.centre().x + tuning::player_speed, 10);

    client.score_a_kill();
    client.wait_for_game_over();
    client.app->draw();
    for (const std::string& words :
         Arguments{"GAME OVER", "The forest is crawling again.", std::to_string(client.view().score)}) {
        EXPECT_TRUE(client.shows(words));
    }

    client.press(SDL_SCANCODE_RETURN);
    client.wait_for_play();
    EXPECT_EQ(client.view().score, 0U);
    EXPECT_EQ(client.player().hp, tuning::player_hp);
}

TEST(Solo, TheClickOnStartFiresNoShot) {
    Client client;
    client.device = TestDevice::mouse;
    client.choose("horde");
    client.choose("begin");
    client.wait_for_play();
    client.wait(500ms);
    EXPECT_EQ(client.view().mode, Mode::horde);
    EXPECT_EQ(client.reported("shots"), 0);
}

TEST(Solo, FireHeldOrTappedAsThePlayerDiesDoesNotDismissGameOver) {
    Client client({"--start", "--wave", "30"});
    client.plug_in_pad();
    client.wait_for_play();
    const Vec2 restart_button{240, 160};
    client.pad->pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    client.hold(SDL_SCANCODE_SPACE, true);
    client.hold_mouse(restart_button, true);
    client.wait_until([&] { return client.view().outcome == Outcome::lost; }, 5min);
    for (const Instant end = client.now + 900ms; client.now < end;) {
        client.press(SDL_SCANCODE_RETURN);
    }
    client.wait(2s);
    client.hold(SDL_SCANCODE_SPACE, false);
    client.hold_mouse({240, static_cast<float>(ui::widget_rect(client.app->gui(), "restart").centre().y)},
                      false);
    client.wait(1s);
    EXPECT_TRUE(client.shows("GAME OVER"));
}

TEST(Solo, AHighScoreIsStoredAtOnceAndThenKeptUnderTheNameEntered) {
    Client client({"--start"});
    client.wait_for_play();
    client.score_a_kill();
    client.wait_until([&] { return client.view().outcome == Outcome::lost; }, 5min);
    client.app->profile().finish_saving();
    EXPECT_EQ(profile::Profile(client.data.path).scores({"classic", false}).size(), 1U);
    client.wait_for_game_over();
    const std::uint32_t score = client.view().score;
    EXPECT_TRUE(client.shows("HIGH SCORE: NUMBER 1"));
    EXPECT_TRUE(client.fits());
    client.fill_in("name", "Зоя \"ë\" 0123456789");

    client.restart();
    client.choose("high_scores");
    EXPECT_TRUE(client.shows("Зоя \"ë\" 01234567 "));
    const profile::HighScores scores = client.app->profile().scores({"classic", false});
    ASSERT_EQ(scores.size(), 1U);
    EXPECT_EQ(scores[0].score, score);
}

TEST(Solo, LeavingOrQuittingARunRecordsItsScoreOnce) {
    for (const bool by_menu : {true, false}) {
        Client client({"--start"});
        client.wait_for_play();
        client.score_a_kill();
        if (by_menu) {
            client.pause();
            client.choose("leave");
        }
        client.restart();
        EXPECT_EQ(client.app->profile().scores({"classic", false}).size(), 1U) << by_menu;
    }
}

TEST(Solo, ARunStartedAtALaterWaveRecordsNoHighScore) {
    Client client({"--start", "--wave", "9"});
    client.wait_for_play();
    client.score_a_kill();
    client.wait_for_game_over();
    client.restart();
    EXPECT_TRUE(client.app->profile().scores({"classic", false}).empty());
}

TEST(Solo, PauseStopsTheGameAndFreesThePointer) {
    PracticeClient client;
    EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    client.pause();
    client.wait(500ms);
    const double tick = client.view().tick;
    client.wait(5s);
    EXPECT_EQ(client.view().tick, tick);
    EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);
    EXPECT_EQ(SDL_GetWindowFlags(client.app->window().handle()) & SDL_WINDOW_MOUSE_GRABBED, 0U);

    client.press(SDL_SCANCODE_ESCAPE);
    client.wait(1s);
    EXPECT_NEAR(client.view().tick, tick + ticks_per_second, 15);
    EXPECT_NE(SDL_GetWindowFlags(client.app->window().handle()) & SDL_WINDOW_MOUSE_GRABBED, 0U);
}

TEST(Solo, LosingFocusPausesAndReleasesTheKeys) {
    PracticeClient client;
    client.hold(SDL_SCANCODE_W, true);
    EXPECT_LT(client.travel(300ms).y, -30);
    client.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    client.wait_for("PAUSED");
    client.choose("resume");
    client.wait(200ms);
    EXPECT_EQ(client.travel(1s), Vec2{});
}

TEST(Solo, UnpluggingAPadPausesAndItWorksWhenPluggedBackIn) {
    PracticeClient client;
    for (const float direction : {1.0F, -1.0F}) {
        client.plug_in_pad();
        if (direction < 0) {
            client.choose("resume");
        }
        client.pad->left_stick({direction, 0});
        EXPECT_GT(client.travel(500ms).x * direction, 80);
        client.pad.reset();
        client.wait_for("PAUSED");
    }
}

TEST(Solo, TheSamePhysicalKeysMoveOnAnyLayout) {
    PracticeClient client;
    for (const SDL_Keycode symbol : {SDL_Keycode{SDLK_z}, static_cast<SDL_Keycode>(U'ц')}) {
        client.hold(SDL_SCANCODE_W, true, 0, symbol);
        EXPECT_LT(client.travel(500ms).y, -80);
        client.hold(SDL_SCANCODE_W, false, 0, symbol);
    }
}

TEST(Solo, ThreeFingersMoveAimAndShootAtOnce) {
    PracticeClient client;
    const input::TouchLayout layout = input::touch_layout(client.app->window().size());
    client.finger(SDL_FINGERDOWN, 1, layout.stick.centre());
    client.finger(SDL_FINGERMOTION, 1, {layout.stick.max.x, layout.stick.centre().y});
    client.finger(SDL_FINGERDOWN, 2, {640, 100});
    client.finger(SDL_FINGERDOWN, 3, layout.shot.centre());
    const Vec2 moved = client.travel(1s);
    EXPECT_NEAR(moved.x, tuning::player_speed, 15);
    EXPECT_NEAR(moved.y, 0, 5);
    EXPECT_LT(client.player().aim.unit().y, -0.99F);
    EXPECT_EQ(client.reported("shots"), 2);
}

TEST(Solo, AimIsWithinAPixelOfThePointerAtAnyWindowSize) {
    PracticeClient client("800x600");
    for (const ui::Point size : {ui::Point{800, 600}, {1920, 1080}, {3440, 1440}, {1367, 769}}) {
        SDL_SetWindowSize(client.app->window().handle(), size.x, size.y);
        client.wait(100ms);
        ASSERT_EQ(client.app->canvas().screen_size(), size);
        const Vec2 window = client.app->window().size();
        for (const Vec2 fraction : {Vec2{0.75F, 0.5F}, {0.125F, 0.25F}, {0.4F, 0.9F}}) {
            const Vec2 pointer{std::floor(window.x * fraction.x), std::floor(window.y * fraction.y)};
            client.point(pointer);
            client.wait(100ms);
            // The player stands in the middle of the window.
            const Vec2 offset = pointer - window / 2;
            const Vec2 aimed = client.player().aim.unit() * length(offset);
            EXPECT_LE(distance(aimed, offset), gfx::scale_for(size)) << size.x << "x" << size.y;
        }
    }
}

TEST(Solo, TheGameRunsAtOneSpeedAndMovesEvenlyAtAnyFrameRate) {
    for (const int rate : {30, 60, 144, 240}) {
        PracticeClient client;
        client.frame_time = Duration(1s) / rate;
        client.hold(SDL_SCANCODE_A, true);
        client.wait(1s);
        const double tick = client.view().tick;
        const float step_length = tuning::player_speed / static_cast<float>(rate);
        for (int frame = 0; frame < 3 * rate; ++frame) {
            ASSERT_NEAR(client.travel(1ns).x, -step_length, step_length / 10)
                << rate << " a second, frame " << frame;
        }
        EXPECT_NEAR(client.view().tick - tick, 3 * ticks_per_second, 2) << rate;
    }
}

TEST(Solo, NothingShakesWithShakeAtZero) {
    const auto shakes = [](profile::Percent shake) {
        PracticeClient client;
        client.settings().shake = shake;
        const Aabb still = client.app->renderer().camera();
        client.hold(SDL_SCANCODE_SPACE, true);
        bool moved = false;
        while (client.view().tick < 20 * ticks_per_second) {
            client.frame();
            moved = moved || client.app->renderer().camera() != still;
        }
        return moved;
    };
    EXPECT_TRUE(shakes(100));
    EXPECT_FALSE(shakes(0));
}

} // namespace
} // namespace buckshot::app
