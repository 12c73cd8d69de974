#include "client/app/frame_pacer.hpp"
#include "tests/e2e/client/client.hpp"

namespace buckshot::app {
namespace {

TEST(FrameLimit, HoldsWhateverTheMonitorsRate) {
    for (const int refresh_rate : {60, 75, 144, 240}) {
        for (const int limit : {profile::no_frame_limit, 30, 60, 120}) {
            FramePacer pacer;
            int frames = 0;
            for (int refresh = 0; refresh < 10 * refresh_rate; ++refresh) {
                const Instant now = Instant{1h} + Duration(1s) * refresh / refresh_rate + refresh % 3 * 500us;
                if (pacer.due(now)) {
                    pacer.begin_frame(now, limit);
                    ++frames;
                }
            }
            const int expected =
                limit == profile::no_frame_limit ? refresh_rate : std::min(limit, refresh_rate);
            EXPECT_NEAR(frames, 10 * expected, 2) << limit << " at " << refresh_rate << " Hz";
        }
    }
}

TEST(FrameLimit, DoesNotCatchUpAfterAStall) {
    FramePacer pacer;
    pacer.begin_frame(Instant{1h}, 50);
    pacer.begin_frame(Instant{1h + 1s}, 50);
    EXPECT_EQ(pacer.next_frame(), Instant{1h + 1020ms});
}

TEST(WindowPlace, IsBroughtWithinItsMonitor) {
    const gfx::Rect monitor{-1280, 30, 1280, 690};
    EXPECT_EQ(fit_within({-1000, 50, 640, 360}, monitor), (gfx::Rect{-1000, 50, 640, 360}));
    EXPECT_EQ(fit_within({3000, -900, 640, 360}, monitor), (gfx::Rect{-640, 30, 640, 360}));
    EXPECT_EQ(fit_within({0, 0, 3840, 2160}, monitor), monitor);
}

struct WindowRecord : testing::Test {
    void stays(const std::optional<WindowPlacement>& placement, Duration time = 1s) {
        recorder.update(now, placement, settings);
        now += time;
        recorder.update(now, placement, settings);
    }

    const WindowPlacement opened{1, {10, 20, 640, 360}};
    PlacementRecorder recorder;
    profile::Settings settings{.monitor = 3};
    Instant now;
};

TEST_F(WindowRecord, KeepsAMonitorThatIsGoneUntilThePlayerMovesTheWindow) {
    stays(opened);
    stays(std::nullopt);
    stays(opened);
    EXPECT_EQ(settings, profile::Settings{.monitor = 3});
    const WindowPlacement moved{2, {50, 60, 800, 600}};
    stays(moved);
    EXPECT_EQ(settings, (profile::Settings{.monitor = 2, .window = moved.place}));
}

TEST_F(WindowRecord, AMaximisedWindowKeepsThePlaceToGoBackTo) {
    stays(opened);
    stays(WindowPlacement{1, {0, 0, 1920, 1080}}, 20ms);
    stays(WindowPlacement{1, {0, 0, 1920, 1080, true}});
    EXPECT_EQ(settings.window, (profile::WindowPlace{10, 20, 640, 360, true}));
    stays(opened);
    EXPECT_EQ(settings.window, opened.place);
}

TEST(WindowPlace, TheFlagWinsAndIsNotStored) {
    Client client;
    const profile::WindowPlace stored{10, 20, 640, 360};
    client.settings().window = stored;
    client.restart({"--window", "500x300"});
    EXPECT_EQ(client.app->window().size(), (Vec2{500, 300}));
    client.wait(1s);
    SDL_SetWindowSize(client.app->window().handle(), 700, 400);
    client.wait(1s);
    EXPECT_EQ(client.settings().window, stored);
}

TEST(VerticalSync, IsSwitchedAtOnce) {
    Client client;
    for (const bool on : {false, true}) {
        client.settings().vsync = on;
        client.frame();
        SDL_RendererInfo info{};
        SDL_GetRendererInfo(&client.app->window().renderer(), &info);
        EXPECT_EQ((info.flags & SDL_RENDERER_PRESENTVSYNC) != 0, on);
    }
}

} // namespace
} // namespace buckshot::app
