// What a cocooned player can do in the campaign.

#include "tests/e2e/client/coop_fixture.hpp"

namespace buckshot::app {
namespace {

struct InACocoon : CoOp, testing::WithParamInterface<TestDevice> {};

TEST_P(InACocoon, MovingIsAStruggle) {
    serve_dedicated({.mode = Mode::campaign, .bots = 1, .first_wave = 2});
    client.restart({"--connect", address(), "--start"});
    client.wait_for_play();
    client.use_device(GetParam());
    sim::Player& player = *world().find(client.game_client().self());
    player.hp = 0;
    player.cocoon_left = tuning::cocoon_time;
    client.wait_until([this] { return client.player().life_state == LifeState::cocooned; });
    EXPECT_FALSE(client.player().struggling);

    if (GetParam() == TestDevice::touch) {
        client.finger(SDL_FINGERDOWN, 1, input::touch_layout(client.app->window().size()).stick.min);
    } else if (GetParam() == TestDevice::gamepad) {
        client.pad->left_stick({1, 0});
    } else {
        client.walk(0, {1, 0});
    }
    client.wait_until([this] { return client.player().struggling; }, 1s);
}

INSTANTIATE_TEST_SUITE_P(EveryDevice, InACocoon,
                         testing::Values(TestDevice::keyboard, TestDevice::touch, TestDevice::gamepad),
                         device_name);

} // namespace
} // namespace buckshot::app
