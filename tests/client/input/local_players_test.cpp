// Whose each pad is: joining, changing device, unplugging and leaving.

#include "tests/client/input/input_fixture.hpp"
#include "tests/client/input/virtual_pad.hpp"

namespace buckshot::input {
namespace {

constexpr SDL_GameControllerButton a_button = SDL_CONTROLLER_BUTTON_A;
constexpr SDL_GameControllerButton start_button = SDL_CONTROLLER_BUTTON_START;
constexpr SDL_GameControllerAxis fire_trigger = SDL_CONTROLLER_AXIS_TRIGGERRIGHT;

struct LocalPlayers : InputFixture {
    std::array<std::optional<VirtualPad>, 5> pads;

    /// Pads with the same `model` cannot be told apart.
    VirtualPad& plug(std::size_t socket, Uint16 model) {
        pads.at(socket).emplace(0xF00D, model);
        frames();
        return *pads.at(socket);
    }
    VirtualPad& plug(std::size_t socket) { return plug(socket, static_cast<Uint16>(socket + 1)); }

    /// The first player is on the keyboard, and the pad in each socket from 1 to `last` joins.
    void join_up_to(std::size_t last, std::optional<Uint16> model = {}) {
        press(SDL_SCANCODE_LCTRL);
        for (std::size_t socket = 1; socket <= last; ++socket) {
            (model ? plug(socket, *model) : plug(socket)).press(start_button);
        }
        frames(2s);
    }

    [[nodiscard]] int player_count() const {
        int count = 0;
        for (LocalIndex index = 0; index < max_local_players; ++index) {
            count += controls.has_player(index) ? 1 : 0;
        }
        return count;
    }

    /// The player whom the pad's left stick moves.
    std::optional<LocalIndex> owner(std::size_t socket) {
        pads.at(socket)->left_stick({0, 1});
        const InputFrames moved = frames();
        pads.at(socket)->left_stick({});
        frames();
        for (LocalIndex index = 0; index < max_local_players; ++index) {
            if (moved[index].intent.move.y > 0) {
                return index;
            }
        }
        return std::nullopt;
    }
};

TEST_F(LocalPlayers, EachObeysOnlyTheirOwnDevice) {
    join_up_to(3);
    hold(SDL_SCANCODE_W);
    pads[1]->left_stick({1, 0});
    pads[2]->right_stick({-1, 0});
    pads[2]->pull(fire_trigger, 1);
    pads[3]->press(SDL_CONTROLLER_BUTTON_Y);
    const InputFrames all = frames();
    EXPECT_EQ(all[0].intent, (Intent{.move = {0, -1}, .aim = north}));
    EXPECT_EQ(all[1].intent, (Intent{.move = {1, 0}, .aim = east}));
    EXPECT_EQ(all[2].intent, (Intent{.aim = west, .fire = true}));
    EXPECT_EQ(all[3].intent, Intent{});
    EXPECT_EQ(all[3].actions, Actions{Action::map_ping});
    EXPECT_EQ(all[0].actions, Actions{});
}

TEST_F(LocalPlayers, EachHasTheirOwnMenuCommandsPromptsSpreadAndRumble) {
    join_up_to(1);
    pads[2].emplace(0x054C, 0x05C4);
    frames();
    EXPECT_EQ(controls.join_prompt(), "OPTIONS");
    pads[2]->press(start_button);
    frames();
    EXPECT_EQ(controls.prompt(UiCommand::confirm, 0), "ENTER");
    EXPECT_EQ(controls.prompt(UiCommand::confirm, 1), "A");
    EXPECT_EQ(controls.prompt(UiCommand::confirm, 2), "CROSS");

    controls.set_abilities({.choke = true}, 2);
    pads[1]->press(a_button);
    pads[2]->press(a_button);
    InputFrames all = frames();
    EXPECT_EQ(all[1].intent.choke, 0);
    EXPECT_NE(all[2].intent.choke, 0);

    controls.rumble({.local_players = {{.id = PlayerId{7}, .index = 1}, {.id = PlayerId{8}, .index = 2}},
                     .events = {{.kind = EventKind::shot, .player = PlayerId{8}}}},
                    1);
    EXPECT_EQ(pads[1]->heavy_motor, 0);
    EXPECT_GT(pads[2]->heavy_motor, 0);

    set_everyones_context(Context::market);
    pads[1]->press(a_button);
    pads[2]->press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    all = frames();
    EXPECT_EQ(all[0].menu, Commands{});
    EXPECT_EQ(all[1].menu, Commands{UiCommand::confirm});
    EXPECT_EQ(all[2].menu, Commands{UiCommand::left});
}

TEST_F(LocalPlayers, TheJoiningPressDoesNothingElse) {
    press(SDL_SCANCODE_LCTRL);
    plug(1).hold(start_button, true);
    const InputFrame in_play = frames()[1];
    EXPECT_TRUE(in_play.joined);
    EXPECT_EQ(in_play.actions, Actions{});
    EXPECT_FALSE(frames()[1].joined);

    set_everyones_context(Context::menu);
    plug(2).left_stick({0, 1});
    pads[2]->press(a_button);
    const InputFrames in_menu = frames();
    EXPECT_TRUE(in_menu[2].joined);
    EXPECT_EQ(in_menu[2].menu, Commands{});
    EXPECT_EQ(in_menu[0].menu, Commands{});
}

TEST_F(LocalPlayers, AnyButtonJoinsWhileTheFirstPlayerIsBusyButNoStickOrTrigger) {
    hold(SDL_SCANCODE_D);
    plug(1).left_stick({0, 1});
    pads[1]->pull(fire_trigger, 1);
    EXPECT_EQ(frame(1s).intent, (Intent{.move = {1, 0}}));
    EXPECT_EQ(player_count(), 1);
    pads[1]->press(SDL_CONTROLLER_BUTTON_X);
    EXPECT_FALSE(frames()[1].intent.reload);
    EXPECT_EQ(player_count(), 2);
}

TEST_F(LocalPlayers, SomeoneAloneMovesFromTheMouseToAPadAndThenToAnother) {
    hold_mouse(SDL_BUTTON_LEFT);
    hold_mouse(SDL_BUTTON_LEFT, false);
    frames(2s);
    plug(0).press(SDL_CONTROLLER_BUTTON_X);
    EXPECT_TRUE(frame().intent.reload);
    pads[0]->press(start_button);
    EXPECT_EQ(frame().actions, Actions{Action::pause});

    pads[0].reset();
    EXPECT_TRUE(frame().interrupted);
    EXPECT_FALSE(controls.unplugged(0));
    press(SDL_SCANCODE_RETURN);
    plug(1);
    EXPECT_EQ(controls.join_prompt(), "");
    pads[1]->press(start_button);
    EXPECT_EQ(owner(1), 0U);
    EXPECT_EQ(player_count(), 1);
}

TEST_F(LocalPlayers, APadThatTheFirstPlayerHasLeftForTheKeysCanJoin) {
    plug(0).press(a_button);
    frames();
    hold(SDL_SCANCODE_D);
    pads[0]->press(a_button);
    EXPECT_EQ(owner(0), 1U);
    EXPECT_EQ(controls.device(0), InputDevice::keyboard);
}

TEST_F(LocalPlayers, FourPadsNeedNoKeyboardAndAFifthDoesNothing) {
    for (std::size_t socket = 0; socket < pads.size(); ++socket) {
        plug(socket).press(socket == 0 ? start_button : a_button);
    }
    for (std::size_t socket = 0; socket < max_local_players; ++socket) {
        EXPECT_EQ(owner(socket), socket);
    }
    EXPECT_EQ(owner(4), std::nullopt);
    EXPECT_EQ(controls.join_prompt(), "");
}

TEST_F(LocalPlayers, UnpluggedPadsHoldTheirPlacesAndEachGetsItsOwnBack) {
    join_up_to(3);
    pads[1]->pull(fire_trigger, 1);
    frames();
    pads[1].reset();
    pads[2].reset();
    const InputFrames all = frames(1s);
    EXPECT_TRUE(all[1].interrupted && all[2].interrupted);
    EXPECT_FALSE(all[0].interrupted || all[1].intent.fire);
    EXPECT_TRUE(controls.unplugged(1) && controls.unplugged(2));
    EXPECT_EQ(player_count(), 4);
    plug(2);
    EXPECT_TRUE(controls.unplugged(1));
    plug(1);
    EXPECT_EQ(owner(1), 1U);
    EXPECT_EQ(owner(2), 2U);
}

TEST_F(LocalPlayers, AnotherPadTakesAHeldPlaceWithAButton) {
    join_up_to(2);
    pads[1].reset();
    plug(4);
    EXPECT_TRUE(controls.unplugged(1));
    pads[4]->press(start_button);
    const InputFrame back = frames()[1];
    EXPECT_EQ(back.actions, Actions{});
    EXPECT_FALSE(back.joined);
    EXPECT_EQ(owner(4), 1U);
    EXPECT_EQ(player_count(), 3);
}

TEST_F(LocalPlayers, PadsThatCannotBeToldApartWaitForAButton) {
    join_up_to(2, 9);
    pads[1].reset();
    pads[2].reset();
    plug(2, 9);
    plug(1, 9);
    EXPECT_TRUE(controls.unplugged(1) && controls.unplugged(2));
    pads[1]->press(a_button);
    pads[2]->press(a_button);
    EXPECT_EQ(owner(1), 1U);
    EXPECT_EQ(owner(2), 2U);
}

TEST_F(LocalPlayers, APlayerWhoLeavesFreesThePadAndThePlace) {
    join_up_to(2);
    pads[1]->pull(fire_trigger, 1);
    frames();
    controls.release(1);
    EXPECT_EQ(player_count(), 2);
    EXPECT_EQ(controls.join_prompt(), "START");
    plug(3).press(a_button);
    EXPECT_FALSE(frames()[1].intent.fire);
    EXPECT_EQ(owner(3), 1U);
}

TEST_F(LocalPlayers, FreePadsTakeReservedPlacesWithoutAPress) {
    plug(1);
    controls.reserve_places(3);
    EXPECT_EQ(owner(1), 1U);
    EXPECT_TRUE(controls.unplugged(2));
    plug(2);
    EXPECT_EQ(owner(2), 2U);
    plug(0).press(start_button);
    EXPECT_EQ(owner(0), 0U);
    EXPECT_EQ(player_count(), 3);
}

TEST_F(LocalPlayers, WithAPadForEachReservedPlaceTheFirstPlayerHasTheFirst) {
    plug(0);
    plug(1);
    controls.reserve_places(2);
    EXPECT_EQ(owner(1), 1U);
    EXPECT_EQ(owner(0), 0U);
}

} // namespace
} // namespace buckshot::input
