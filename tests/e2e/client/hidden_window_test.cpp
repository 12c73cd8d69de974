#include "tests/e2e/client/coop_fixture.hpp"

namespace buckshot::app {
namespace {

struct HiddenWindow : CoOp {
    void hide() const { SDL_HideWindow(client.app->window().handle()); }
};

TEST_F(HiddenWindow, PausesASoloRun) {
    client.restart({"--start"});
    client.wait_for_play();
    client.window_event(SDL_WINDOWEVENT_MINIMIZED);
    client.wait(100ms);
    EXPECT_TRUE(client.shows("PAUSED"));
}

TEST_F(HiddenWindow, DoesNoWorkOnThePictureUntilItIsDrawn) {
    join_a_run();
    client.wait(1s);
    hide();
    client.frame();
    const Vec2 camera = client.app->renderer().camera().centre();
    client.hold(SDL_SCANCODE_D, true);
    client.wait(1s);
    ASSERT_GT(client.player().position.x, camera.x + 50);
    EXPECT_EQ(client.app->renderer().camera().centre(), camera);

    // As for --screenshot, after a session that the picture last showed has gone.
    client.app->screens().end_session();
    client.frame();
    client.app->draw();
}

} // namespace
} // namespace buckshot::app
