// Worn sticks and triggers do not come to rest at zero.

#include "tests/client/input/input_fixture.hpp"
#include "tests/client/input/virtual_pad.hpp"

namespace buckshot::input {
namespace {

struct IdlePad : InputFixture {
    IdlePad() { frame(); }

    VirtualPad idle;
    VirtualPad held;
};

TEST_F(IdlePad, DoesNotTakeOverFromAnotherPad) {
    held.left_stick({0, 1});
    for (const float waver : {0.18F, 0.22F, 0.18F, 0.4F}) {
        idle.left_stick({waver, 0});
        idle.right_stick({waver, 0});
        idle.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, waver);
        EXPECT_EQ(frame(1s).intent, (Intent{.move = {0, 1}, .aim = south})) << waver;
    }
}

TEST_F(IdlePad, NeitherWalksNorInterruptsAMousePlayer) {
    point_at(0, 360);
    for (const float waver : {0.25F, 0.18F, 0.4F}) {
        idle.left_stick({waver, 0});
        idle.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, waver);
        EXPECT_EQ(frame(1s).intent, Intent{.aim = west}) << waver;
        EXPECT_EQ(controls.device(), InputDevice::keyboard);
    }
}

TEST_F(IdlePad, StopsWalkingThePlayerWhoPutsItDownForTheMouse) {
    idle.left_stick({1, 0});
    idle.left_stick({0.25F, 0});
    EXPECT_GT(frame().intent.move.x, 0);
    hold_mouse(SDL_BUTTON_LEFT);
    EXPECT_EQ(frame().intent.move, Vec2{});
}

TEST_F(IdlePad, APushedStickStillWalksAPlayerWhoAimsWithTheMouse) {
    held.left_stick({1, 0});
    frame();
    hold_mouse(SDL_BUTTON_LEFT);
    EXPECT_EQ(frame().intent, (Intent{.move = {1, 0}, .aim = west, .fire = true}));
}

TEST_F(IdlePad, TakesOverWithAFirmPullThatAlsoShoots) {
    idle.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.4F);
    idle.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.8F);
    EXPECT_TRUE(frame().intent.fire);
    EXPECT_EQ(controls.device(), InputDevice::gamepad);
}

TEST_F(IdlePad, LettingGoOfAMouseButtonChangesNoDevice) {
    held.press(SDL_CONTROLLER_BUTTON_A);
    frame();
    hold_mouse(SDL_BUTTON_LEFT);
    held.press(SDL_CONTROLLER_BUTTON_A);
    frame();
    hold_mouse(SDL_BUTTON_LEFT, false);
    EXPECT_EQ(controls.device(), InputDevice::gamepad);
}

} // namespace
} // namespace buckshot::input
