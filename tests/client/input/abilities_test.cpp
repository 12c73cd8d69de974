#include "tests/client/input/input_fixture.hpp"
#include "tests/client/input/virtual_pad.hpp"

namespace buckshot::input {
namespace {

/// A player who has every ability.
struct AbilitiesFixture : InputFixture {
    AbilitiesFixture() { controls.set_abilities({true, true, true, true}); }

    bool scroll(int notches) { return controls.handle({.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}}); }

    [[nodiscard]] Vec2 position_of(Action action) const {
        return std::ranges::find(touch_buttons, action, &TouchButton::action)->rect(window).centre();
    }

    /// Whether the next frame has `flag` and nothing else, and the one after it has nothing.
    bool once(bool Intent::* flag) {
        const InputFrame first = frame();
        Intent expected{.aim = first.intent.aim};
        const Intent idle = expected;
        expected.*flag = true;
        return first.intent == expected && first.actions.empty() && frame().intent == idle;
    }
};

TEST_F(AbilitiesFixture, AHeldKeyOrMouseButtonActsForOneFrame) {
    hold(SDL_SCANCODE_LSHIFT);
    EXPECT_TRUE(once(&Intent::dodge));
    hold_mouse(SDL_BUTTON_RIGHT);
    EXPECT_TRUE(once(&Intent::dodge));
    hold(SDL_SCANCODE_Q);
    EXPECT_TRUE(once(&Intent::ghost));
    hold(SDL_SCANCODE_TAB);
    EXPECT_TRUE(once(&Intent::swap));
    hold(SDL_SCANCODE_TAB, true, {.repeat = 1});
    EXPECT_FALSE(frame().intent.swap);
}

TEST_F(AbilitiesFixture, AHeldPadButtonActsForOneFrame) {
    VirtualPad pad;
    frame();
    pad.pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    EXPECT_TRUE(once(&Intent::dodge));
    pad.hold(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    EXPECT_TRUE(once(&Intent::ghost));
    pad.hold(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    EXPECT_TRUE(once(&Intent::swap));
    EXPECT_EQ(controls.prompt(Action::dodge), "LT");
    EXPECT_EQ(controls.spread_prompt(), "A/B");
}

TEST_F(AbilitiesFixture, AHeldTouchButtonActsForOneFrameAndDoesNotAim) {
    finger(SDL_FINGERDOWN, 1, position_of(Action::dodge));
    EXPECT_TRUE(once(&Intent::dodge));
    finger(SDL_FINGERDOWN, 2, position_of(Action::ghost));
    EXPECT_TRUE(once(&Intent::ghost));
    finger(SDL_FINGERDOWN, 3, position_of(Action::swap));
    EXPECT_TRUE(once(&Intent::swap));
    finger(SDL_FINGERUP, 3, position_of(Action::swap));
    EXPECT_EQ(frame().intent, Intent{.aim = east});
    EXPECT_EQ(controls.prompt(Action::dodge), "ROLL");
}

TEST_F(AbilitiesFixture, WithoutTheAbilityATapWhereItsButtonWouldBeShoots) {
    controls.set_abilities({});
    finger(SDL_FINGERDOWN, 1, position_of(Action::swap));
    finger(SDL_FINGERUP, 1, position_of(Action::swap));
    const Intent intent = frame().intent;
    EXPECT_TRUE(intent.fire);
    EXPECT_FALSE(intent.swap);
}

TEST_F(AbilitiesFixture, TheWheelSetsTheSpreadWithinItsLimitsOnlyWithMultiShot) {
    scroll(2);
    EXPECT_EQ(frame().intent.choke, default_choke - 2);
    EXPECT_EQ(frame(1s).intent.choke, default_choke - 2);
    scroll(1'000'000);
    EXPECT_EQ(frame().intent.choke, 1);
    scroll(-1'000'000);
    EXPECT_EQ(frame().intent.choke, max_choke);
    EXPECT_EQ(controls.spread_prompt(), "WHEEL");

    controls.set_abilities({});
    scroll(1);
    EXPECT_EQ(frame().intent.choke, 0);
}

TEST_F(AbilitiesFixture, APadOrTouchButtonStepsTheSpreadAndRepeatsWhileHeld) {
    const auto after_a_while = [this] {
        for (int i = 0; i < 90; ++i) {
            frame();
        }
        return frame().intent.choke;
    };
    VirtualPad pad;
    frame();
    pad.hold(SDL_CONTROLLER_BUTTON_B, true);
    EXPECT_EQ(frame().intent.choke, default_choke + 1);
    EXPECT_EQ(frame(100ms).intent.choke, default_choke + 1);
    EXPECT_EQ(after_a_while(), max_choke);
    pad.hold(SDL_CONTROLLER_BUTTON_B, false);
    frame();

    finger(SDL_FINGERDOWN, 1, position_of(Action::narrow));
    EXPECT_EQ(frame().intent.choke, max_choke - 1);
    EXPECT_EQ(after_a_while(), 1);
}

TEST_F(AbilitiesFixture, TheWheelCanBeBoundToAnything) {
    controls.set_context(Context::menu);
    controls.begin_capture(Action::dodge, BindingSlot::first);
    EXPECT_TRUE(scroll(-1));
    const std::optional<Capture> capture = frame().capture;
    ASSERT_TRUE(capture && capture->control == wheel_down);

    Bindings bindings;
    EXPECT_EQ(bindings.bind(Action::dodge, BindingSlot::first, wheel_down), Action::widen);
    controls.set_bindings(bindings);
    controls.set_context(Context::play);
    scroll(-1);
    EXPECT_TRUE(once(&Intent::dodge));
    EXPECT_EQ(controls.spread_prompt(), "WHEEL UP/SHIFT");
}

TEST_F(AbilitiesFixture, InTheMarketStartPausesAndNoAbilityActs) {
    VirtualPad pad;
    controls.set_context(Context::market);
    frame();
    pad.press(SDL_CONTROLLER_BUTTON_LEFTSTICK); // The pad becomes this player's.
    frame();
    pad.press(SDL_CONTROLLER_BUTTON_START);
    pad.press(SDL_CONTROLLER_BUTTON_A);
    press(SDL_SCANCODE_Q);
    const InputFrame shopping = frame();
    EXPECT_EQ(shopping.actions, Actions{Action::pause});
    EXPECT_EQ(shopping.menu, Commands{UiCommand::confirm});
    EXPECT_EQ(shopping.intent, Intent{.aim = east});
}

} // namespace
} // namespace buckshot::input
