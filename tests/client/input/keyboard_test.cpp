#include "common/math/random.hpp"
#include "tests/client/input/input_fixture.hpp"

#include <set>
#include <utility>

namespace buckshot::input {
namespace {

using Keyboard = InputFixture;
using Menu = InputFixture;
using Rebinding = InputFixture;

TEST_F(Keyboard, WasdAndArrowsMove) {
    for (const auto& [code, dir] : std::vector<std::pair<SDL_Scancode, Vec2>>{{SDL_SCANCODE_W, {0, -1}},
                                                                              {SDL_SCANCODE_A, {-1, 0}},
                                                                              {SDL_SCANCODE_S, {0, 1}},
                                                                              {SDL_SCANCODE_D, {1, 0}},
                                                                              {SDL_SCANCODE_UP, {0, -1}},
                                                                              {SDL_SCANCODE_LEFT, {-1, 0}},
                                                                              {SDL_SCANCODE_DOWN, {0, 1}},
                                                                              {SDL_SCANCODE_RIGHT, {1, 0}}}) {
        hold(code);
        const InputFrame moving = frame();
        EXPECT_EQ(moving.intent.move, dir);
        EXPECT_EQ(moving.intent.aim, Angle::toward(dir))
            << "with no mouse, the player faces the way of travel";
        EXPECT_TRUE(moving.menu.empty() && moving.actions.empty());
        hold(code, false);
        EXPECT_EQ(frame().intent.move, Vec2{});
    }
}

TEST_F(Keyboard, DiagonalsAreNoFasterAndOppositesCancel) {
    hold(SDL_SCANCODE_W);
    hold(SDL_SCANCODE_UP);
    hold(SDL_SCANCODE_D);
    EXPECT_NEAR(distance(frame().intent.move, normalized({1, -1})), 0, 1e-5);
    hold(SDL_SCANCODE_A);
    hold(SDL_SCANCODE_UP, false);
    EXPECT_EQ(frame().intent.move, (Vec2{0, -1}));
}

TEST_F(Keyboard, TheSamePhysicalKeysMoveOnAzertyAndRussianLayouts) {
    for (const SDL_Keycode letter : {SDL_Keycode{SDLK_z}, SDL_Keycode{U'ц'}}) {
        hold(SDL_SCANCODE_W, true, {.keysym = {.sym = letter}});
        EXPECT_EQ(frame().intent.move, (Vec2{0, -1}));
        hold(SDL_SCANCODE_W, false);
    }
    hold(SDL_SCANCODE_Z, true, {.keysym = {.sym = SDLK_w}});
    EXPECT_EQ(frame().intent.move, Vec2{});
}

TEST_F(Keyboard, AimsAtThePointerInTheWorldWhileMoving) {
    point_at(640, 560);
    hold(SDL_SCANCODE_D);
    EXPECT_EQ(frame().intent.aim, south);
    player = {50, 70};
    EXPECT_EQ(frame(1s).target, (Vec2{50, 170}));
    point_at(640, 360);
    EXPECT_EQ(frame(1s).intent.aim, south) << "a pointer right on the player has no direction";
}

TEST_F(Keyboard, AClickShorterThanAFrameLastsATickAtAnyFrameRate) {
    for (const int rate : {5, 30, 60, 240, 1000}) {
        const Duration step = Duration(1s) / rate;
        hold_mouse(SDL_BUTTON_LEFT);
        hold_mouse(SDL_BUTTON_LEFT, false);
        press(SDL_SCANCODE_R);
        Duration lasted{};
        for (Intent intent = frame(step).intent; intent.fire && intent.reload; intent = frame(step).intent) {
            EXPECT_EQ(intent.aim, west);
            lasted += step;
            ASSERT_LT(lasted, 330ms) << "it would fire twice";
        }
        EXPECT_GT(lasted, tick_duration) << rate;
    }
}

TEST_F(Keyboard, HeldFireLastsUntilItIsLetGo) {
    hold(SDL_SCANCODE_SPACE);
    frame();
    EXPECT_TRUE(frame(5s).intent.fire);
    hold(SDL_SCANCODE_SPACE, false);
    EXPECT_FALSE(frame().intent.fire);
}

TEST_F(Keyboard, OneOffActionsComeOnceForEachPress) {
    for (const SDL_Scancode code :
         {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_T, SDL_SCANCODE_F, SDL_SCANCODE_F3, SDL_SCANCODE_F11}) {
        hold(code);
        hold(code, true, {.repeat = 1});
    }
    EXPECT_EQ(frame().actions, (Actions{Action::pause, Action::chat, Action::map_ping, Action::net_graph,
                                        Action::full_screen}));
    EXPECT_EQ(frame().actions, Actions{});
}

TEST_F(Keyboard, F11AndAltEnterToggleFullScreenAnywhereAndDoNothingElse) {
    for (const Context context : {Context::play, Context::menu, Context::typing}) {
        controls.set_context(context);
        hold(SDL_SCANCODE_RETURN, true, {.keysym = {.mod = KMOD_LALT}});
        press(SDL_SCANCODE_F11);
        const InputFrame switched = frame();
        EXPECT_EQ(switched.actions, Actions(2, Action::full_screen));
        EXPECT_EQ(switched.menu, Commands{});
    }
}

TEST_F(Keyboard, LosingFocusReleasesEverythingAndInterruptsOnce) {
    hold(SDL_SCANCODE_D);
    hold(SDL_SCANCODE_R);
    hold(SDL_SCANCODE_SPACE);
    finger(SDL_FINGERDOWN, 1, touch_layout(window).shot.centre());
    finger(SDL_FINGERDOWN, 2, touch_layout(window).stick.min);
    lose_focus();
    const InputFrame after = frame();
    EXPECT_EQ(after.intent, Intent{});
    EXPECT_TRUE(after.interrupted);
    EXPECT_FALSE(frame().interrupted);
}

TEST_F(Keyboard, PromptsFollowTheBindings) {
    EXPECT_EQ(controls.prompt(Action::fire), "LEFT CLICK");
    EXPECT_EQ(controls.prompt(Action::pause), "ESC");
    EXPECT_EQ(controls.prompt(UiCommand::confirm), "ENTER");
    Bindings bindings;
    bindings.bind(Action::fire, BindingSlot::first, {});
    controls.set_bindings(bindings);
    EXPECT_EQ(controls.prompt(Action::fire), "SPACE");
    EXPECT_EQ(controls.label({}), "");
}

TEST_F(Menu, KeysGiveCommandsAndLettersAreTextWhileTyping) {
    const auto commands_in = [this](Context context) {
        controls.set_context(context);
        for (const SDL_Scancode code : {SDL_SCANCODE_W, SDL_SCANCODE_SPACE, SDL_SCANCODE_T, SDL_SCANCODE_LEFT,
                                        SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE}) {
            hold(code);
        }
        const InputFrame result = frame();
        EXPECT_EQ(result.intent, Intent{});
        EXPECT_EQ(result.actions, Actions{});
        return result.menu;
    };
    using enum UiCommand;
    EXPECT_EQ(commands_in(Context::menu), (Commands{up, confirm, left, confirm, back}));
    EXPECT_EQ(commands_in(Context::typing), (Commands{left, confirm, back}));
}

TEST_F(Menu, AHeldDirectionRepeatsAlikeAtAnyFrameRateAndConfirmDoesNot) {
    controls.set_context(Context::menu);
    for (const int rate : {30, 60, 240}) {
        for (const auto& [code, expected] :
             {std::pair{SDL_SCANCODE_DOWN, 17U}, std::pair{SDL_SCANCODE_RETURN, 1U}}) {
            hold(code);
            std::size_t count = 0;
            for (int frames = 0; frames < 2 * rate; ++frames) {
                count += frame(Duration(1s) / rate).menu.size();
            }
            EXPECT_EQ(count, expected) << rate;
            hold(code, false);
            EXPECT_EQ(frame(1s).menu, Commands{});
        }
    }
}

TEST_F(Menu, KeysHeldWhenAMenuOpensAreIgnored) {
    hold(SDL_SCANCODE_SPACE);
    hold(SDL_SCANCODE_S);
    frame();
    controls.set_context(Context::menu);
    hold(SDL_SCANCODE_SPACE, true, {.repeat = 1});
    EXPECT_EQ(frame().menu, Commands{});
    EXPECT_EQ(frame(2s).menu, Commands{});
}

TEST_F(Menu, ThePressOnStartFiresNoShotButAHeldDirectionMoves) {
    controls.set_context(Context::menu);
    hold(SDL_SCANCODE_SPACE);
    hold(SDL_SCANCODE_A);
    hold_mouse(SDL_BUTTON_LEFT);
    controls.set_context(Context::play);
    EXPECT_EQ(frame().intent, (Intent{.move = {-1, 0}, .aim = west}));
}

TEST_F(Menu, AFullScreenBindingNeverTakesALetterOrAClickFromTheScreens) {
    Bindings bindings;
    bindings.bind(Action::full_screen, BindingSlot::first, key(SDL_SCANCODE_F));
    bindings.bind(Action::full_screen, BindingSlot::second, mouse(SDL_BUTTON_LEFT));
    controls.set_bindings(bindings);
    for (const auto& [context, switches] : {std::pair{Context::menu, 1U}, std::pair{Context::typing, 0U}}) {
        controls.set_context(context);
        press(SDL_SCANCODE_F);
        hold_mouse(SDL_BUTTON_LEFT);
        EXPECT_EQ(frame().actions.size(), switches);
    }
}

TEST_F(Rebinding, ConsumesTheNextPressAndReleaseAndTheNewBindingWorks) {
    controls.set_context(Context::menu);
    hold(SDL_SCANCODE_RETURN);
    frame();
    controls.begin_capture(Action::reload, BindingSlot::second);
    EXPECT_TRUE(hold(SDL_SCANCODE_RETURN, true, {.repeat = 1}));
    hold(SDL_SCANCODE_RETURN, false);
    EXPECT_TRUE(controls.capturing());
    EXPECT_TRUE(hold_mouse(SDL_BUTTON_X1));
    const std::optional<Capture> capture = frame().capture;
    EXPECT_TRUE(hold_mouse(SDL_BUTTON_X1, false));
    EXPECT_FALSE(hold_mouse(SDL_BUTTON_X1) || controls.capturing() || frame().capture);

    ASSERT_TRUE(capture && capture->control);
    Bindings bindings;
    bindings.bind(capture->action, capture->slot, *capture->control);
    EXPECT_EQ(bindings.at(Action::reload, BindingSlot::second), mouse(SDL_BUTTON_X1));
    controls.set_bindings(bindings);
    controls.set_context(Context::play);
    hold_mouse(SDL_BUTTON_X1);
    EXPECT_TRUE(frame().intent.reload);
}

TEST_F(Rebinding, CanBeCancelledFromEveryDevice) {
    controls.set_context(Context::menu);
    const std::vector<std::function<void()>> cancel_methods{
        [&] { press(SDL_SCANCODE_ESCAPE); },
        [&] { press(SDL_SCANCODE_DOWN); },
        [&] { hold_mouse(SDL_BUTTON_LEFT); },
        [&] { EXPECT_TRUE(finger(SDL_FINGERDOWN, 1, {}) && finger(SDL_FINGERUP, 1, {})); },
        [&] { lose_focus(); },
        [&] { now += Controls::capture_time; },
    };
    for (const auto& cancel : cancel_methods) {
        controls.begin_capture(Action::fire, BindingSlot::pad);
        EXPECT_FALSE(frame().capture);
        cancel();
        const InputFrame after = frame();
        ASSERT_TRUE(after.capture);
        EXPECT_FALSE(after.capture->control || controls.capturing());
        EXPECT_EQ(after.menu, Commands{});
    }
}

TEST_F(Rebinding, DeleteEmptiesASlotAndEscapeIsNeverBound) {
    controls.begin_capture(Action::fire, BindingSlot::first);
    press(SDL_SCANCODE_DELETE);
    EXPECT_EQ(frame().capture.value().control, Control{});
    controls.begin_capture(Action::fire, BindingSlot::first);
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(frame().capture.value().control, std::nullopt);
}

TEST(Bindings, TakingAnotherActionsControlSwapsThem) {
    Bindings bindings;
    EXPECT_EQ(bindings.bind(Action::reload, BindingSlot::first, key(SDL_SCANCODE_SPACE)), Action::fire);
    EXPECT_EQ(bindings.action_of(key(SDL_SCANCODE_SPACE)), Action::reload);
    EXPECT_EQ(bindings.at(Action::fire, BindingSlot::second), key(SDL_SCANCODE_R));
    EXPECT_EQ(bindings.bind(Action::up, BindingSlot::first, key(SDL_SCANCODE_UP)), std::nullopt);
    EXPECT_EQ(bindings.at(Action::up, BindingSlot::second), key(SDL_SCANCODE_W));
}

TEST(Bindings, TheRightShiftFollowsTheLeftUnlessItIsBound) {
    Bindings bindings;
    EXPECT_EQ(bindings.action_of(key(SDL_SCANCODE_RSHIFT)), Action::dodge);
    bindings.bind(Action::reload, BindingSlot::second, key(SDL_SCANCODE_RSHIFT));
    EXPECT_EQ(bindings.action_of(key(SDL_SCANCODE_RSHIFT)), Action::reload);
    EXPECT_EQ(bindings.action_of(key(SDL_SCANCODE_LSHIFT)), Action::dodge);
}

TEST(Bindings, AfterAnyChangesEachBoundControlHasOneValidSlotAndAnId) {
    Random random{3};
    Bindings bindings;
    for (int round = 0; round < 1000; ++round) {
        const Control control{static_cast<ControlType>(random.next_int(5)),
                              random.next_int(random.chance(0.8F) ? 45 : 600)};
        bindings.bind(static_cast<Action>(random.next_int(bindable_actions.size())),
                      slots[random.next_int(slots.size())], control);
        std::set<std::string> ids;
        for (const ActionDef& def : bindable_actions) {
            for (const BindingSlot slot : slots) {
                const Control bound = bindings.at(def.action, slot);
                ASSERT_TRUE(fits(bound, slot));
                ASSERT_EQ(find_control(control_id(bound)), bound);
                ASSERT_TRUE(bound == Control{} || ids.insert(control_id(bound)).second);
            }
        }
    }
}

} // namespace
} // namespace buckshot::input
