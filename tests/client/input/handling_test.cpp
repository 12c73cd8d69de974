#include "client/input/handling/assists.hpp"
#include "tests/client/input/input_fixture.hpp"
#include "tests/client/input/virtual_pad.hpp"

namespace buckshot::input {
namespace {

Angle degrees(float count) {
    return Angle::from_radians(count * pi / 180);
}

struct Hands : InputFixture {
    Hands() { frame(); }

    /// Puts an entity `length` from the player, at an angle clockwise from east.
    EntityView& add(EntityType type, Angle bearing, float length = 120) {
        return view.entities.emplace_back(
            EntityView{.type = type, .position = player + bearing.unit() * length});
    }
    bool fires() { return controls.assisted(frame(1s).intent, view).fire; }
    void bind_pause(BindingSlot slot, Control control) {
        Bindings bindings;
        bindings.bind(Action::pause, slot, control);
        controls.set_bindings(bindings);
    }

    VirtualPad pad;
    View view{.local_players = {{.id = PlayerId{1}}}, .players = {{.id = PlayerId{1}, .position = player}}};
};

TEST_F(Hands, AimAssistBendsASticksAndAFingersAimButNeverTheMouses) {
    controls.set_handling({.aim_assist = 1});
    add(EntityType::spider, degrees(10));
    const auto aim = [this] { return controls.assisted(frame().intent, view).aim; };
    pad.right_stick({1, 0});
    EXPECT_NEAR(aim().steps, degrees(10).steps, 1);
    finger(SDL_FINGERDOWN, 1, {900, 360});
    EXPECT_NEAR(aim().steps, degrees(10).steps, 1);
    point_at(900, 360);
    press(SDL_SCANCODE_R);
    EXPECT_EQ(aim(), east);
}

TEST_F(Hands, AimAssistReachesFurtherAsItGetsStrongerAndNeverJumps) {
    add(EntityType::spider, degrees(12));
    EXPECT_EQ(assisted_aim(view, east, 0), east);
    EXPECT_EQ(assisted_aim(view, east, 0.3F), east);
    EXPECT_GT(east.steps_to(assisted_aim(view, east, 0.6F)), 0);
    Angle last = degrees(-40);
    for (int count = -40; count < 60; ++count) {
        const Angle aim = assisted_aim(view, degrees(static_cast<float>(count)), 1);
        EXPECT_GE(last.steps_to(aim), -1) << count;
        EXPECT_LE(last.steps_to(aim), degrees(4).steps) << count;
        last = aim;
    }
}

TEST_F(Hands, AimAssistPrefersTheNearerMonsterAndLeadsIt) {
    add(EntityType::spider, degrees(-8), 200);
    add(EntityType::spider, degrees(8), 50).velocity = {0, 50};
    EXPECT_GT(east.steps_to(assisted_aim(view, east, 1)), degrees(9).steps);
}

TEST_F(Hands, NeitherAssistHeedsWhatPelletsCannotHurt) {
    for (const EntityType type : {EntityType::pickup, EntityType::companion, EntityType::venom}) {
        add(type, degrees(5));
    }
    add(EntityType::spider, degrees(5), 900);
    add(EntityType::guard, degrees(5)).appearance.set(EntityFlag::invulnerable);
    EXPECT_EQ(assisted_aim(view, east, 1), east);
    EXPECT_FALSE(aims_at_target(view, east, 0));
    EXPECT_FALSE(aims_at_target(View{}, east, 0)) << "a spectator";
}

TEST_F(Hands, AutoFireShootsOnlyWithAMonsterAheadAndNoMenuOpen) {
    add(EntityType::spider, south);
    controls.set_handling({.auto_fire = true});
    EXPECT_FALSE(fires());
    point_at(640, 700);
    EXPECT_TRUE(fires());
    controls.set_context(Context::menu);
    EXPECT_FALSE(fires());
    controls.set_context(Context::play);
    controls.set_handling({});
    EXPECT_FALSE(fires());
}

TEST_F(Hands, ToggledFireRunsFromOnePressToTheNextOrToAnInterruption) {
    controls.set_handling({.fire_mode = FireMode::toggle});
    for (const std::function<void()>& stop : std::initializer_list<std::function<void()>>{
             [this] { hold(SDL_SCANCODE_SPACE); }, [this] { lose_focus(); },
             [this] {
                 controls.set_context(Context::menu);
                 controls.set_context(Context::play);
             },
             [this] { controls.set_handling({}); }}) {
        press(SDL_SCANCODE_SPACE);
        EXPECT_TRUE(fires());
        EXPECT_TRUE(fires());
        stop();
        EXPECT_FALSE(fires());
    }
}

TEST_F(Hands, TheShotButtonTogglesButATapIsOneShot) {
    controls.set_handling({.fire_mode = FireMode::toggle});
    for (const auto& [place, goes_on] :
         {std::pair{Vec2{700, 200}, false}, {touch_layout(window).shot.centre(), true}}) {
        finger(SDL_FINGERDOWN, 1, place);
        finger(SDL_FINGERUP, 1, place);
        EXPECT_TRUE(fires());
        EXPECT_EQ(fires(), goes_on);
    }
}

TEST_F(Hands, TheAssistsIgnoreAMonsterBehindAWallButNotOneAcrossAGapOrOnTheWall) {
    controls.set_handling({.aim_assist = 1, .auto_fire = true});
    const Vec2 monster = add(EntityType::spider, degrees(3), 140).position;
    pad.right_stick({1, 0});
    for (const auto& [tile, place, is_target] : {std::tuple{Tile::wall, (player + monster) / 2, false},
                                                 {Tile::pit, (player + monster) / 2, true},
                                                 {Tile::wall, monster, true}}) {
        Level level{Layout::road, std::vector(tile_count, Tile::grass)};
        level.tiles[TilePos::at(place).index()] = tile;
        view.terrain.load(level, 0);
        const Intent intent = controls.assisted(frame().intent, view);
        EXPECT_EQ(intent.fire, is_target);
        EXPECT_EQ(intent.aim != east, is_target);
    }
}

TEST_F(Hands, TheAssistsFindAMonsterInTheOpenWhateverHidesBehindIt) {
    controls.set_handling({.aim_assist = 1, .auto_fire = true});
    for (int hidden = 0; hidden < 30; ++hidden) {
        add(EntityType::spider, east, 200);
    }
    Level level{Layout::road, std::vector(tile_count, Tile::grass)};
    level.tiles[TilePos::at(player + Vec2{130, 0}).index()] = Tile::wall;
    view.terrain.load(level, 0);
    pad.right_stick({1, 0});
    EXPECT_FALSE(controls.assisted(frame().intent, view).fire);

    add(EntityType::spider, degrees(3), 60);
    const Intent intent = controls.assisted(frame().intent, view);
    EXPECT_TRUE(intent.fire);
    EXPECT_NE(intent.aim, east);
}

TEST_F(Hands, AutoFireStopsForAKegThatIsCarriedOrAboutToBe) {
    controls.set_handling({.auto_fire = true});
    add(EntityType::spider, east);
    EntityView& keg = add(EntityType::powder_keg, west, 200);
    EXPECT_TRUE(fires());
    keg.appearance.pose = Pose::attacking;
    EXPECT_FALSE(fires());
    view.entities.pop_back();
    view.players[0].carrying = true;
    EXPECT_FALSE(fires());
}

TEST_F(Hands, OnePressOnAnyDeviceThrowsAKegAndToggledFireThenGoesOn) {
    controls.set_handling({.fire_mode = FireMode::toggle});
    press(SDL_SCANCODE_SPACE);
    EXPECT_TRUE(fires());
    controls.set_carrying(true);
    const auto tap = [this](Vec2 place) {
        finger(SDL_FINGERDOWN, 1, place);
        finger(SDL_FINGERUP, 1, place);
    };
    for (const std::function<void()>& throw_it : std::initializer_list<std::function<void()>>{
             [this] { press(SDL_SCANCODE_SPACE); }, [&] { tap({700, 200}); },
             [&] { tap(touch_layout(window).shot.centre()); }}) {
        EXPECT_FALSE(fires());
        throw_it();
        EXPECT_TRUE(fires());
    }
    EXPECT_FALSE(fires());
    controls.set_carrying(false);
    EXPECT_TRUE(fires());
}

TEST_F(Hands, EachStickHasItsOwnDeadZone) {
    pad.press(SDL_CONTROLLER_BUTTON_Y);
    pad.left_stick({0.3F, 0});
    pad.right_stick({0, 0.2F});
    EXPECT_GT(frame().intent.move.x, 0);
    controls.set_handling({.move_dead_zone = 0.4F, .aim_dead_zone = 0.1F});
    EXPECT_EQ(frame().intent, Intent{.aim = south});
}

TEST_F(Hands, AKeyBoundToPauseOpensAndClosesTheMenuButIsStillALetter) {
    bind_pause(BindingSlot::first, key(SDL_SCANCODE_P));
    EXPECT_EQ(controls.prompt(Action::pause), "P");
    for (const Context context : {Context::play, Context::market}) {
        controls.set_context(context);
        press(SDL_SCANCODE_P);
        EXPECT_EQ(frame().actions, Actions{Action::pause});
        controls.set_context(Context::typing);
        press(SDL_SCANCODE_P);
        EXPECT_EQ(frame().menu, Commands{});
        controls.set_context(Context::menu);
        press(SDL_SCANCODE_P);
        EXPECT_EQ(frame().menu, Commands{UiCommand::back});
    }
}

TEST_F(Hands, EscAndStartPauseWhateverIsBound) {
    bind_pause(BindingSlot::pad, button(SDL_CONTROLLER_BUTTON_PADDLE1));
    pad.press(SDL_CONTROLLER_BUTTON_START);
    EXPECT_EQ(frame().actions, Actions{Action::pause});
    bind_pause(BindingSlot::first, key(SDL_SCANCODE_F24));
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(frame().actions, Actions{Action::pause});
}

} // namespace
} // namespace buckshot::input
