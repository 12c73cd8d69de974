#include "tests/client/input/input_fixture.hpp"
#include "tests/client/input/virtual_pad.hpp"

#include <utility>

namespace buckshot::input {
namespace {

constexpr SDL_GameControllerAxis right_trigger = SDL_CONTROLLER_AXIS_TRIGGERRIGHT;

struct Gamepad : InputFixture {
    std::optional<VirtualPad> pad;

    Gamepad() { plug(pad); }

    void plug(std::optional<VirtualPad>& socket, Uint16 vendor = 0, Uint16 product = 0) {
        socket.emplace(vendor, product);
        frame();
    }

    /// The sum of both rumble motors' levels, after a frame with events of `kinds` for player `who`.
    int motors_after(const std::vector<EventKind>& kinds, PlayerId who, float strength) {
        View view{.local_players = {{.id = PlayerId{1}}}};
        for (const EventKind kind : kinds) {
            view.events.push_back({.kind = kind, .player = who});
        }
        pad->heavy_motor = pad->light_motor = 0;
        controls.rumble(view, strength);
        return pad->heavy_motor + pad->light_motor;
    }
};

TEST_F(Gamepad, TwoSticksMoveAndAimAndTheTriggerShoots) {
    pad->left_stick({-1, 0});
    pad->right_stick({0, 0.6F});
    pad->pull(right_trigger, 1);
    pad->press(SDL_CONTROLLER_BUTTON_X);
    const InputFrame playing = frame();
    EXPECT_EQ(playing.intent, (Intent{{-1, 0}, south, true, true}));
    EXPECT_GT(playing.target.y, player.y + 100);
    EXPECT_EQ(playing.menu, Commands{});
}

TEST_F(Gamepad, WithoutTheRightStickThePlayerSoonFacesTheMoveDirection) {
    pad->left_stick({-1, 0});
    pad->right_stick({0, 1});
    frame();
    pad->right_stick({0, -0.3F}); // It springs back past its centre.
    EXPECT_EQ(frame().intent.aim, south);
    EXPECT_EQ(frame(1s).intent.aim, west);
    pad->left_stick({});
    EXPECT_EQ(frame(1s).intent.aim, west);
}

TEST_F(Gamepad, ADriftingPadDoesNothingAndDoesNotTakeOver) {
    pad->left_stick({0.12F, -0.12F});
    pad->right_stick({-0.2F, 0.2F});
    pad->pull(right_trigger, 0.15F);
    EXPECT_EQ(frame().intent, Intent{});
    EXPECT_EQ(controls.device(), InputDevice::keyboard);
    pad->press(SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(frame().intent, Intent{});
}

TEST_F(Gamepad, SpeedRisesSmoothlyFromTheDeadZoneAndKeepsItsDirection) {
    pad->press(SDL_CONTROLLER_BUTTON_A);
    const Vec2 dir = normalized({3, -1});
    float last_speed = 0;
    for (int percent = 21; percent <= 92; ++percent) {
        pad->left_stick(dir * (static_cast<float>(percent) / 100));
        const Vec2 move = frame().intent.move;
        EXPECT_NEAR(length(move), last_speed + 0.01F, 0.011F);
        EXPECT_NEAR(distance(normalized(move), dir), 0, 1e-3);
        last_speed = length(move);
    }
    EXPECT_NEAR(last_speed, 1, 1e-5);
}

TEST_F(Gamepad, ATremblingTriggerStaysPulled) {
    pad->press(SDL_CONTROLLER_BUTTON_A);
    for (const auto& [depth, fires] :
         {std::pair{0.25F, false}, {0.35F, true}, {0.25F, true}, {0.1F, false}}) {
        pad->pull(right_trigger, depth);
        EXPECT_EQ(frame(1s).intent.fire, fires) << depth;
    }
}

TEST_F(Gamepad, UnpluggingInterruptsAndItWorksAgainWhenPluggedBack) {
    for (int round = 0; round < 2; ++round) {
        pad->left_stick({1, 0});
        pad->pull(right_trigger, 1);
        EXPECT_EQ(frame().intent, (Intent{.move = {1, 0}, .fire = true}));
        pad.reset();
        const InputFrame unplugged = frame(1s);
        EXPECT_TRUE(unplugged.interrupted);
        EXPECT_EQ(unplugged.intent, Intent{});
        plug(pad);
    }
}

TEST_F(Gamepad, UnpluggingAnIdlePadDoesNotInterrupt) {
    pad->press(SDL_CONTROLLER_BUTTON_A);
    frame();
    hold(SDL_SCANCODE_D);
    pad.reset();
    const InputFrame after = frame();
    EXPECT_FALSE(after.interrupted);
    EXPECT_EQ(after.intent.move, (Vec2{1, 0}));
}

TEST_F(Gamepad, WhereNobodyMayJoinOnlyTheMostRecentlyUsedPadGivesInput) {
    controls.set_joining_allowed(false);
    std::optional<VirtualPad> second;
    plug(second);
    pad->left_stick({1, 0});
    pad->pull(right_trigger, 1);
    frame();
    second->left_stick({0, 1});
    EXPECT_EQ(frame(1s).intent, (Intent{.move = {0, 1}, .aim = south}));
    pad.reset();
    EXPECT_FALSE(frame().interrupted);
}

TEST_F(Gamepad, LosingFocusReleasesSticksAndTriggers) {
    pad->left_stick({1, 0});
    pad->pull(right_trigger, 1);
    frame();
    lose_focus();
    EXPECT_EQ(frame().intent, Intent{});
}

TEST_F(Gamepad, PromptsFollowTheDeviceButNotABumpedMouse) {
    point_at(100, 100);
    pad->press(SDL_CONTROLLER_BUTTON_A);
    frame();
    point_at(103, 100);
    EXPECT_EQ(controls.prompt(Action::fire), "RT");
    EXPECT_EQ(controls.prompt(UiCommand::back), "B");
    EXPECT_EQ(controls.prompt(Action::net_graph), "");
    point_at(106, 100);
    point_at(109, 100);
    EXPECT_EQ(controls.prompt(Action::fire), "LEFT CLICK");
}

TEST_F(Gamepad, APlayStationPadHasItsOwnNames) {
    plug(pad, 0x054C, 0x05C4);
    pad->press(SDL_CONTROLLER_BUTTON_A);
    frame();
    EXPECT_EQ(controls.prompt(UiCommand::confirm), "CROSS");
    EXPECT_EQ(controls.prompt(Action::fire), "R2");
}

TEST_F(Gamepad, DrivesMenusByButtonsAndByAStickThatMayWobble) {
    using enum UiCommand;
    controls.set_context(Context::menu);
    pad->press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    pad->press(SDL_CONTROLLER_BUTTON_A);
    pad->press(SDL_CONTROLLER_BUTTON_B);
    for (const Vec2 tilt : {Vec2{0, 0.6F}, Vec2{0, 0.5F}, Vec2{0.65F, 0.6F}, Vec2{0, 1}}) {
        pad->left_stick(tilt);
    }
    EXPECT_EQ(frame().menu, (Commands{left, confirm, back, down}));
    EXPECT_EQ(frame(1s).menu, Commands{down});
    pad->left_stick({});
    EXPECT_EQ(frame(1s).menu, Commands{});
}

TEST_F(Gamepad, AStickHeldWhenAMenuOpensIsIgnored) {
    pad->left_stick({0, 1});
    frame();
    controls.set_context(Context::menu);
    pad->left_stick({0.1F, 0.9F});
    EXPECT_EQ(frame().menu, Commands{});
    EXPECT_EQ(frame(1s).menu, Commands{});
}

TEST_F(Gamepad, StartPausesAndResumesAndOtherwiseConfirms) {
    const auto start_in = [this](Context context) {
        controls.set_context(context);
        pad->press(SDL_CONTROLLER_BUTTON_START);
        return frame();
    };
    EXPECT_EQ(start_in(Context::play).actions, Actions{Action::pause});
    EXPECT_EQ(start_in(Context::menu).menu, Commands{UiCommand::back});
    controls.set_context(Context::play);
    EXPECT_EQ(start_in(Context::menu).menu, Commands{UiCommand::confirm});
}

TEST_F(Gamepad, ButtonsAndTriggersCanBeCapturedButNotSticksOrStart) {
    controls.set_context(Context::menu);
    const auto captured = [this](const std::function<void()>& act) {
        controls.begin_capture(Action::fire, BindingSlot::pad);
        act();
        const InputFrame after = frame();
        EXPECT_EQ(after.menu, Commands{});
        return after.capture.value().control;
    };
    EXPECT_EQ(captured([&] { pad->press(SDL_CONTROLLER_BUTTON_B); }), button(SDL_CONTROLLER_BUTTON_B));
    EXPECT_EQ(captured([&] { pad->press(SDL_CONTROLLER_BUTTON_START); }), std::nullopt);
    EXPECT_EQ(captured([&] {
                  pad->left_stick({0, 1});
                  pad->pull(right_trigger, 1);
              }),
              trigger(right_trigger));
}

TEST_F(Gamepad, RumblesForThePlayersOwnEventsWhileItIsInUse) {
    const PlayerId self{1};
    pad->press(SDL_CONTROLLER_BUTTON_A);
    frame();
    const int shot = motors_after({EventKind::shot}, self, 1);
    EXPECT_GT(shot, 0);
    EXPECT_NEAR(motors_after({EventKind::shot}, self, 0.5F), shot / 2.0, 2);
    EXPECT_GT(motors_after({EventKind::player_hurt}, self, 1), 0);
    EXPECT_GT(motors_after({EventKind::player_hurt, EventKind::cocooned, EventKind::reloaded}, self, 1),
              shot);
    EXPECT_EQ(motors_after({EventKind::shot}, PlayerId{2}, 1), 0);
    EXPECT_EQ(motors_after({EventKind::shot}, self, 0), 0);
    press(SDL_SCANCODE_W);
    EXPECT_EQ(motors_after({EventKind::shot}, self, 1), 0);
}

} // namespace
} // namespace buckshot::input
