#include "tests/client/input/input_fixture.hpp"

namespace buckshot::input {
namespace {

struct Touch : InputFixture {
    TouchLayout layout = touch_layout(window);
    Vec2 above_player{640, 100};

    [[nodiscard]] Vec2 stick_right() const { return {layout.stick.max.x, layout.stick.centre().y}; }
};

TEST_F(Touch, ThreeFingersMoveAimAndShootAtOnceInAnyWindow) {
    for (const Vec2 size : {Vec2{640, 360}, Vec2{3440, 1440}, Vec2{720, 1280}}) {
        controls.set_window_size(window = size);
        layout = touch_layout(size);
        finger(SDL_FINGERDOWN, 1, stick_right());
        finger(SDL_FINGERDOWN, 2, {size.x / 2, 10});
        finger(SDL_FINGERDOWN, 3, layout.shot.centre());
        frame();
        const Intent all = frame(1s).intent;
        EXPECT_NEAR(distance(all.move, {1, 0}), 0, 1e-4);
        EXPECT_EQ(all.aim, north);
        EXPECT_TRUE(all.fire && controls.touch().stick_held && controls.touch().shot_held);

        finger(SDL_FINGERUP, 1, stick_right());
        EXPECT_EQ(frame().intent, (Intent{.aim = north, .fire = true}));
        finger(SDL_FINGERUP, 3, layout.shot.centre());
        finger(SDL_FINGERMOTION, 2, {size.x / 2, size.y});
        finger(SDL_FINGERUP, 2, {size.x / 2, size.y});
        EXPECT_FALSE(frame().intent.fire);
    }
}

TEST_F(Touch, WithTheStickAloneThePlayerFacesItsDirection) {
    finger(SDL_FINGERDOWN, 1, layout.stick.centre() + Vec2{3, 3});
    EXPECT_EQ(frame().intent.move, Vec2{});
    finger(SDL_FINGERMOTION, 1, layout.stick.centre() + Vec2{-30, 0});
    const Intent gentle = frame().intent;
    EXPECT_EQ(gentle.aim, west);
    EXPECT_TRUE(gentle.move.x < -0.2F && gentle.move.x > -0.8F);
}

TEST_F(Touch, AFingerKeepsItsRoleWhereverItSlides) {
    finger(SDL_FINGERDOWN, 1, layout.stick.centre());
    finger(SDL_FINGERMOTION, 1, layout.shot.centre());
    finger(SDL_FINGERDOWN, 2, above_player);
    finger(SDL_FINGERMOTION, 2, layout.shot.centre());
    const InputFrame slid = frame();
    EXPECT_GT(slid.intent.move.x, 0.99F);
    EXPECT_FALSE(slid.intent.fire);
    EXPECT_NEAR(distance(slid.target, player + (layout.shot.centre() - window / 2) / 2), 0, 0.01);
}

TEST_F(Touch, ATapShootsWhereItLandsEvenWhileMoving) {
    finger(SDL_FINGERDOWN, 1, stick_right());
    finger(SDL_FINGERDOWN, 2, above_player);
    finger(SDL_FINGERUP, 2, above_player);
    Intent intent = frame().intent;
    EXPECT_TRUE(intent.fire);
    for (int frames = 0; intent.fire && frames < ticks_per_second; ++frames, intent = frame().intent) {
        EXPECT_EQ(intent.aim, north);
    }
    EXPECT_EQ(frame(1s).intent.aim, east);
}

TEST_F(Touch, ALongTouchOrADragOnlyAims) {
    finger(SDL_FINGERDOWN, 1, above_player);
    EXPECT_EQ(frame(1s).intent, Intent{.aim = north});
    finger(SDL_FINGERUP, 1, above_player);
    finger(SDL_FINGERDOWN, 1, above_player);
    finger(SDL_FINGERMOTION, 1, above_player + Vec2{100, 0});
    finger(SDL_FINGERUP, 1, above_player);
    EXPECT_FALSE(frame().intent.fire);
}

TEST_F(Touch, AQuickTouchOnShotFiresAndOneOnPausePauses) {
    finger(SDL_FINGERDOWN, 1, layout.shot.centre());
    finger(SDL_FINGERUP, 1, layout.shot.centre());
    EXPECT_EQ(frame().intent, Intent{.fire = true});
    finger(SDL_FINGERDOWN, 1, layout.pause.centre());
    finger(SDL_FINGERUP, 1, layout.pause.centre());
    const InputFrame paused = frame(1s);
    EXPECT_EQ(paused.actions, Actions{Action::pause});
    EXPECT_FALSE(paused.intent.fire);
}

TEST_F(Touch, SyntheticMouseAndTouchEventsAreIgnored) {
    finger(SDL_FINGERDOWN, 1, layout.shot.centre(), SDL_MOUSE_TOUCHID);
    EXPECT_FALSE(controls.touch().seen);
    finger(SDL_FINGERDOWN, 1, layout.stick.centre());
    point_at(0, 0, SDL_TOUCH_MOUSEID);
    point_at(99, 99, SDL_TOUCH_MOUSEID);
    hold_mouse(SDL_BUTTON_LEFT, true, SDL_TOUCH_MOUSEID);
    EXPECT_EQ(frame().intent, Intent{});
    EXPECT_TRUE(controls.touch().seen);
    EXPECT_EQ(controls.device(), InputDevice::touch);
    EXPECT_EQ(controls.prompt(UiCommand::confirm), "TAP");
}

TEST_F(Touch, TheTapOnStartFiresNoShot) {
    controls.set_context(Context::menu);
    finger(SDL_FINGERDOWN, 1, above_player);
    controls.set_context(Context::play);
    finger(SDL_FINGERUP, 1, above_player);
    EXPECT_EQ(frame().intent, Intent{});
}

TEST(TouchLayout, ControlsAreInTheirCornersAndTheKnobStaysInsideTheStick) {
    for (const Vec2 size : {Vec2{640, 360}, Vec2{360, 640}, Vec2{860, 360}}) {
        const TouchLayout layout = touch_layout(size);
        const auto holds = [](Aabb outer, Aabb inner) {
            return outer.contains(inner.min) && outer.contains(inner.max);
        };
        EXPECT_TRUE(holds({{0, size.y / 2}, {size.x / 2, size.y}}, layout.stick));
        EXPECT_TRUE(holds({size / 2, size}, layout.shot));
        EXPECT_TRUE(holds({{size.x / 2, 0}, {size.x, size.y / 2}}, layout.pause));
        EXPECT_TRUE(holds(layout.stick.expanded(0.01F), layout.knob({1, 0})));
        EXPECT_GT(layout.knob({1, 0}).min.x, layout.knob({}).min.x);
    }
}

} // namespace
} // namespace buckshot::input
