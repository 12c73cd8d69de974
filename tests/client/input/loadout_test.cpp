// The skill, the reach of what is lobbed, the guns' triggers, and the controls that answer a choice.

#include "common/game/player/shot_pattern.hpp"
#include "common/game/player/weapon.hpp"
#include "tests/client/input/input_fixture.hpp"
#include "tests/client/input/virtual_pad.hpp"

#include <utility>

namespace buckshot::input {
namespace {

/// Controls that work a real weapon, which the view follows.
struct Armed : InputFixture {
    Armed() {
        controls.set_window_size(window);
        frame();
    }

    void equip(Gun gun, Hunter hunter = Hunter::prince) {
        stats() = apply_build({.has_skill = true}, {.loadout = {hunter, gun}});
        weapon = {.shells = stats().capacity};
        view.players[0].shells = weapon.shells;
        controls.set_abilities(abilities_of(view));
    }
    PlayerStats& stats() { return view.local_players[0].stats; }
    void add_spider(Vec2 offset) { view.entities.push_back({.position = player + offset}); }
    Intent intent() { return controls.assisted(frame().intent, view); }

    void play(Duration time) {
        for (Ticks tick = 0; tick < time / tick_duration; ++tick) {
            const WeaponEvents events = tick_weapon(weapon, UserCmd::from(intent(), 0), stats());
            if (events.fired > 0) {
                powers.push_back(events.power);
            }
            reloads += events.began_reload ? 1 : 0;
            PlayerView& self = view.players[0];
            self.shells = weapon.shells;
            self.charge = static_cast<float>(weapon.charge) / static_cast<float>(stats().charge_time());
            self.reload = weapon.reloading() ? std::optional(0.5F) : std::nullopt;
            ++view.tick;
        }
    }
    void expect_only_full_charges() {
        play(4s);
        ASSERT_GE(powers.size(), 2U);
        EXPECT_EQ(powers, std::vector(powers.size(), full_charge));
    }

    VirtualPad pad;
    View view{.local_players = {{.id = PlayerId{1}}}, .players = {{.id = PlayerId{1}, .position = player}}};
    WeaponState weapon;
    std::vector<int> powers; ///< Of each shot.
    int reloads = 0;
};

TEST_F(Armed, EachDeviceUsesTheSkillForOneFrame) {
    equip(Gun::double_barrel);
    const auto used_once = [this] { return frame().intent.skill && !frame().intent.skill; };
    pad.press(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    EXPECT_TRUE(used_once());
    hold(SDL_SCANCODE_E);
    EXPECT_TRUE(used_once());
    hold_mouse(SDL_BUTTON_X1);
    EXPECT_TRUE(used_once());
    finger(SDL_FINGERDOWN, 1, touch_buttons.back().rect(window).centre());
    EXPECT_TRUE(used_once());
}

TEST_F(Armed, AMouseLobsToThePointerAndAStickToAMonsterAlongItsAim) {
    equip(Gun::mortar);
    add_spider({260, 10});
    add_spider({150, 200});
    add_spider({-150, 0});
    point_at(840, 360);
    EXPECT_FLOAT_EQ(intent().reach, 100);
    pad.right_stick({1, 0});
    EXPECT_NEAR(intent().reach, 260, 1);
    pad.right_stick({0, -1});
    EXPECT_NEAR(intent().reach, 180, 1);
    finger(SDL_FINGERDOWN, 1, {640, 600});
    EXPECT_NEAR(intent().reach, 120, 1);
}

TEST_F(Armed, OnlyAThrownSkillOrAMortarHasAReach) {
    point_at(840, 360);
    equip(Gun::double_barrel, Hunter::sapper);
    EXPECT_FLOAT_EQ(intent().reach, 100);
    equip(Gun::double_barrel, Hunter::knight);
    EXPECT_FLOAT_EQ(intent().reach, 0);
}

TEST_F(Armed, AutoFireLobsOnlyWhereTheShellWouldHit) {
    equip(Gun::mortar);
    controls.set_handling({.auto_fire = true});
    point_at(640 + 2 * 280, 360);
    add_spider({60, 0});
    EXPECT_FALSE(intent().fire);
    add_spider({280, 0});
    EXPECT_TRUE(intent().fire);
}

TEST_F(Armed, AutoFireLetsGoAtFullCharge) {
    equip(Gun::long_gun);
    controls.set_handling({.auto_fire = true});
    add_spider({150, 0});
    expect_only_full_charges();
}

TEST_F(Armed, ToggledFireLetsGoAtFullCharge) {
    equip(Gun::long_gun);
    controls.set_handling({.fire_mode = FireMode::toggle});
    press(SDL_SCANCODE_SPACE);
    expect_only_full_charges();
}

TEST_F(Armed, TheShotButtonLetsGoAtFullCharge) {
    equip(Gun::long_gun);
    finger(SDL_FINGERDOWN, 1, touch_layout(window).shot.centre());
    expect_only_full_charges();
}

TEST_F(Armed, AChargeIsHeldByHandAndThroughAMenuUntilTheNextPress) {
    equip(Gun::long_gun);
    hold(SDL_SCANCODE_SPACE);
    play(2s);
    controls.set_context(Context::menu);
    hold(SDL_SCANCODE_SPACE, false);
    play(1s);
    controls.set_context(Context::play);
    play(1s);
    EXPECT_TRUE(powers.empty());
    press(SDL_SCANCODE_SPACE);
    play(2s);
    EXPECT_EQ(powers, std::vector{full_charge});
}

TEST_F(Armed, ADrumOverheatsByHandButNotByItself) {
    equip(Gun::drum);
    controls.set_handling({.fire_mode = FireMode::toggle});
    press(SDL_SCANCODE_SPACE);
    play(20s);
    EXPECT_EQ(reloads, 0);
    const std::size_t assisted_shots = std::exchange(powers, {}).size();
    controls.set_handling({});
    equip(Gun::drum);
    hold(SDL_SCANCODE_SPACE);
    play(20s);
    EXPECT_GT(reloads, 0);
    EXPECT_GE(assisted_shots, powers.size());
}

TEST_F(Armed, APumpGunIsToppedUpForAutoFireAndReloadsThroughToggledFire) {
    equip(Gun::pump);
    weapon.shells = 1;
    play(4s);
    EXPECT_EQ(weapon.shells, 1);
    controls.set_handling({.auto_fire = true});
    play(4s);
    EXPECT_EQ(weapon.shells, stats().capacity);

    controls.set_handling({.fire_mode = FireMode::toggle});
    press(SDL_SCANCODE_SPACE);
    play(1s);
    const int left = weapon.shells;
    press(SDL_SCANCODE_R);
    play(1s);
    EXPECT_GT(weapon.shells, left);
}

TEST_F(Armed, TheDpadAnswersAChoiceUnlessThePlayerWalksWithIt) {
    pad.press(SDL_CONTROLLER_BUTTON_DPAD_UP);
    EXPECT_EQ(frame().actions, Actions{});
    controls.set_abilities({.pick = true});
    frame();
    pad.press(SDL_CONTROLLER_BUTTON_DPAD_UP);
    EXPECT_EQ(frame().actions, Actions{});
    EXPECT_EQ(controls.prompt(Action::second_card), "");
    pad.left_stick({1, 0});
    frame();
    pad.left_stick({});
    frame();
    pad.hold(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    const InputFrame answered = frame();
    EXPECT_EQ(answered.actions, Actions{Action::second_card});
    EXPECT_EQ(answered.intent.move, Vec2{});
    EXPECT_EQ(controls.prompt(Action::second_card), "D-PAD UP");
}

TEST_F(Armed, AClickOnACardIsAShotIfItCloselyFollowsOne) {
    hold_mouse(SDL_BUTTON_LEFT);
    hold_mouse(SDL_BUTTON_LEFT, false);
    controls.set_card_areas({{Aabb{{0, 300}, {100, 400}}}});
    frame(200ms);
    hold_mouse(SDL_BUTTON_LEFT);
    EXPECT_EQ(frame(1s).actions, Actions{});
    hold_mouse(SDL_BUTTON_LEFT, false);
    frame(1s);
    hold_mouse(SDL_BUTTON_LEFT);
    const InputFrame clicked = frame();
    EXPECT_EQ(clicked.actions, Actions{Action::first_card});
    EXPECT_FALSE(clicked.intent.fire);
}

TEST(Abilities, TheSpreadCanStillBeSetOnceMultiShotHasFused) {
    LocalPlayerView local;
    EXPECT_FALSE(abilities_of(local).choke);
    local.status.build.upgrades[Upgrade::compass_rose] = 1;
    EXPECT_TRUE(abilities_of(local).choke);
}

} // namespace
} // namespace buckshot::input
