// Taking an upgrade or a relic: from cards when alone and in a lull, and otherwise from a corner.

#include "client/screens/choice/reward_text.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "tests/e2e/client/coop_fixture.hpp"
#include "tests/e2e/client/screen_shapes.hpp"

namespace buckshot::app {
namespace {

struct Choosing : CoOp {
    void join(const MatchSettings& match = {.mode = Mode::horde, .practice = true}, std::size_t players = 1) {
        serve_dedicated(match);
        client.settings().story_seen = true;
        client.restart({"--connect", address(), "--start", "--window", "640x360", "--local-players",
                        std::to_string(players)});
        if (players > 1) {
            client.fill_sofa(players);
        }
        client.wait_until([&] { return client.view().local_players.size() == players; });
    }
    void join_with_a_friend() {
        join();
        add_player("Bea");
        client.wait_until([this] { return client.view().players.size() == 2; });
    }

    sim::Player& hunter(LocalIndex index = 0) { return *world().find(client.game_client().self(index)); }
    Build& build(LocalIndex index = 0) { return world().predicted(hunter(index)).status.build; }

    /// Gives a player a choice of `options`, with `more` upgrades to follow.
    void offer(const std::vector<Reward>& options, int more = 0, LocalIndex index = 0) {
        sim::Rewards& rewards = hunter(index).rewards;
        const bool is_relic = std::holds_alternative<Relic>(options.front());
        rewards.relics_owed = is_relic ? 1 : 0;
        rewards.upgrades_owed = more + (is_relic ? 0 : 1);
        rewards.choice = Choice{options, rewards.choices_made};
        client.wait_until([&] { return client.view().local_at(index)->choice.has_value(); });
    }
    void wait_out_guard() { client.wait(PressGuard::idle_time + 100ms); }
    bool game_runs() {
        client.wait(100ms);
        const Tick before = world().tick;
        client.wait(100ms);
        return world().tick > before;
    }
    [[nodiscard]] std::vector<gfx::Rect> corners() const {
        std::vector<gfx::Rect> rects;
        for (const overlay::Placement& placed :
             client.app->display().arrange_overlays(client.app->screens()).placements()) {
            if (overlay::is_choice(placed.kind)) {
                rects.push_back(placed.rect);
            }
        }
        return rects;
    }
    /// A point in the last of a corner's three rows.
    [[nodiscard]] Vec2 third_row() const {
        const gfx::Rect corner = corners().at(0);
        return gfx::to_vec({corner.centre().x, corner.bottom() - 8});
    }
    void start_in_lull(std::size_t players) {
        join({.mode = Mode::campaign,
              .practice = true,
              .resume = Checkpoint{.wave = waves_per_act, .lives = 2}},
             players);
        for (LocalIndex index = 0; index < players; ++index) {
            build(index).relics = {}; // A newcomer is given one for the boss that they missed.
            offer(relics, 0, index);
        }
        client.wait_until([this] { return client.app->screens().choosing(); });
        wait_out_guard();
    }

    const std::vector<Reward> three{Upgrade::both_barrels, Upgrade::fire, Upgrade::speed};
    const std::vector<Reward> relics{Relic::phoenix_feather, Relic::imp, Relic::passing_bell};
};

struct ChoosingByDevice : Choosing, testing::WithParamInterface<TestDevice> {};

TEST_P(ChoosingByDevice, AloneTheGameWaitsForACard) {
    join();
    client.use_device(GetParam());
    offer(three);
    wait_out_guard();
    EXPECT_FALSE(game_runs());
    EXPECT_TRUE(client.shows("TAKE AN UPGRADE"));
    if (GetParam() == TestDevice::keyboard) {
        client.press(SDL_SCANCODE_3);
    } else if (GetParam() == TestDevice::gamepad) {
        client.pad->press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        client.pad->press(SDL_CONTROLLER_BUTTON_A);
    } else {
        client.choose("card_3");
    }
    client.wait_for_play();
    EXPECT_TRUE(game_runs());
    EXPECT_EQ(build().upgrade_list(), std::vector{Upgrade::speed});
}

INSTANTIATE_TEST_SUITE_P(Devices, ChoosingByDevice,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad),
                         device_name);

TEST_F(Choosing, ShotsThatCarryOnIntoTheCardsTakeNothing) {
    join();
    client.use_device(TestDevice::mouse);
    offer(three);
    client.frame();
    for (int shot = 0; shot < 20; ++shot) {
        client.choose("card_2");
        client.press(SDL_SCANCODE_SPACE);
    }
    wait_out_guard();
    client.press(SDL_SCANCODE_SPACE);
    EXPECT_FALSE(game_runs());
    EXPECT_EQ(hunter().rewards.choices_made, 0U);
}

TEST_F(Choosing, LongBurstsTakeNothingButANumberKeyWorksThroughThem) {
    join();
    const Vec2 middle = client.app->window().size() / 2;
    client.hold_mouse(middle, true);
    offer(three);
    for (int burst = 0; burst < 4; ++burst) {
        client.wait(700ms);
        client.hold_mouse(middle, false);
        client.wait(150ms);
        client.hold_mouse(middle, true);
    }
    EXPECT_EQ(hunter().rewards.choices_made, 0U);
    client.press(SDL_SCANCODE_3);
    EXPECT_TRUE(game_runs());
    EXPECT_EQ(build().upgrade_list(), std::vector{Upgrade::speed});
}

TEST_F(Choosing, FireThatWasHeldOrToggledGoesOnAfterTheCards) {
    join();
    for (const input::FireMode mode : {input::FireMode::hold, input::FireMode::toggle}) {
        client.settings().fire_mode = mode;
        client.frame();
        client.hold_mouse({600, 20}, true);
        client.hold_mouse({600, 20}, mode == input::FireMode::hold);
        offer(three);
        wait_out_guard();
        client.press(SDL_SCANCODE_3);
        client.wait_for_play();
        const std::int64_t shots = client.reported("shots");
        client.wait(2s);
        EXPECT_GT(client.reported("shots"), shots + 1);
        client.hold_mouse({600, 20}, false);
    }
}

TEST_F(Choosing, FireThatBeganOnTheCardsDoesNotCarryOnIntoTheFight) {
    join();
    offer(three);
    wait_out_guard();
    client.hold(SDL_SCANCODE_SPACE, true);
    wait_out_guard();
    client.press(SDL_SCANCODE_3);
    client.wait_for_play();
    client.wait(1s);
    EXPECT_EQ(client.reported("shots"), 0);
}

TEST_F(Choosing, OneChoiceFollowsAnotherWithoutAGapAndADoublePressTakesOne) {
    join();
    offer(three, 1);
    wait_out_guard();
    EXPECT_TRUE(client.shows("1 more to come"));
    for (int frame = 0; frame < 15; ++frame) {
        client.hold(SDL_SCANCODE_1, frame % 2 == 0);
        client.frame();
        ASSERT_TRUE(client.app->screens().choosing());
    }
    wait_out_guard();
    EXPECT_FALSE(game_runs());
    EXPECT_EQ(hunter().rewards.choices_made, 1U);
    client.press(SDL_SCANCODE_0);
    EXPECT_TRUE(game_runs());
    EXPECT_EQ(hunter().rewards.choices_made, 2U);
    EXPECT_EQ(build().upgrade_list(), std::vector{Upgrade::both_barrels});
}

TEST_F(Choosing, TheMenuOpensOverTheCardsAndAFriendsArrivalSendsThemToTheCorner) {
    join();
    offer(three);
    wait_out_guard();
    client.pause();
    EXPECT_FALSE(client.app->screens().choosing());
    EXPECT_FALSE(game_runs());
    client.pause();
    EXPECT_TRUE(client.app->screens().choosing());
    add_player("Bea");
    client.wait_for_play();
    EXPECT_TRUE(game_runs());
    EXPECT_EQ(corners().size(), 1U);
}

TEST_F(Choosing, ACardSaysWhatItChangesAndWhenItEvolves) {
    join();
    const Fusion fusion = fusion_of(Upgrade::fire).value();
    build().upgrades[Upgrade::fire] = static_cast<std::uint8_t>(def(Upgrade::fire).max_level - 1);
    build().upgrades[fusion.partner] = static_cast<std::uint8_t>(def(fusion.partner).max_level);
    build().relics[Relic::glass_heart] = true;
    offer(three, 2);
    wait_out_guard();
    EXPECT_TRUE(client.shows(fmt::format("Evolves now: {}", def(fusion.evolution).title)));
    EXPECT_TRUE(client.shows("1 → 2 at once, 2 → 4 shells"));
    check_every_shape(client, "upgrade-cards");
}

TEST_F(Choosing, EveryRewardFitsItsCardOnTheSmallestScreens) {
    join();
    std::vector<Reward> rewards;
    std::ranges::copy_if(enum_values<Upgrade>(), std::back_inserter(rewards),
                         [](Upgrade each) { return !def(each).parts; });
    std::ranges::copy(enum_values<Relic>(), std::back_inserter(rewards));
    offer(three);
    wait_out_guard();
    for (const PhoneShape& shape : {phone_shapes[0], phone_shapes[1], desktop_shapes[2]}) {
        resize_to(client, shape);
        for (const Reward reward : rewards) {
            // A paused client keeps its view as it is.
            LocalPlayerView& player = *const_cast<View&>(client.view()).primary();
            player.choice->options.assign(Choice::max_options, reward);
            client.frame();
            const RewardText text = describe_reward(reward, player);
            EXPECT_EQ(layout_faults(client.app->gui()), "") << shape.name();
            for (const std::string& words : {text.description, text.numbers, text.evolution}) {
                EXPECT_TRUE(client.shows(words)) << shape.name() << ": " << words;
            }
        }
    }
}

TEST_F(Choosing, InASoloHordeALevelPausesTheGameUnlessTheBotPlays) {
    client.restart({"--start", "--mode", "horde", "--practice"});
    client.settings().auto_fire = true;
    client.wait_until([this] { return client.app->screens().choosing(); }, 2min);
    wait_out_guard();
    const double tick = client.view().tick;
    client.wait(1s);
    EXPECT_EQ(client.view().tick, tick);
    client.press(SDL_SCANCODE_1);
    client.wait_until([this] { return client.player().build.slots_used() == 1; });

    client.restart({"--start", "--mode", "horde", "--practice", "--autoplay"});
    client.wait_for_play();
    client.wait_until(
        [this] { return client.app->screens().paused() || client.player().build.slots_used() > 0; }, 2min);
    EXPECT_FALSE(client.app->screens().paused());
}

TEST_P(ChoosingByDevice, InCoOpTheChoiceWaitsInACornerWhilePlayGoesOn) {
    join_with_a_friend();
    client.use_device(GetParam());
    offer(three);
    wait_out_guard();
    EXPECT_TRUE(client.app->screens().playing());
    EXPECT_TRUE(game_runs());
    const Vec2 position = client.player().position;
    if (GetParam() == TestDevice::keyboard) {
        client.press(SDL_SCANCODE_3);
    } else if (GetParam() == TestDevice::gamepad) {
        client.pad->press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    } else if (GetParam() == TestDevice::mouse) {
        client.hold_mouse(third_row(), true);
        client.hold_mouse(third_row(), false);
    } else {
        client.finger(SDL_FINGERDOWN, 1, third_row());
        client.finger(SDL_FINGERUP, 1, third_row());
    }
    client.wait(500ms);
    EXPECT_EQ(build().upgrade_list(), std::vector{Upgrade::speed});
    EXPECT_TRUE(corners().empty());
    EXPECT_EQ(client.reported("shots"), 0);
    EXPECT_EQ(client.player().position, position);
}

TEST_F(Choosing, ATapThatFollowsAShotIsAShotEvenOnTheCorner) {
    join_with_a_friend();
    client.use_device(TestDevice::touch);
    offer(three);
    wait_out_guard();
    for (const Vec2 at : {client.app->window().size() / 2, third_row()}) {
        client.finger(SDL_FINGERDOWN, 1, at);
        client.finger(SDL_FINGERUP, 1, at);
        client.wait(200ms);
    }
    EXPECT_EQ(hunter().rewards.choices_made, 0U);
}

TEST_F(Choosing, TheCornerHasRoomOnEveryScreen) {
    join_with_a_friend();
    build().upgrades[Upgrade::fire] = 1;
    build().upgrades[Upgrade::blast] = 1;
    const auto has_room = [this] { EXPECT_EQ(corners().size(), 1U); };
    offer(three, 2);
    check_every_shape(client, "upgrade-corner", has_room);
    offer(relics);
    client.wait(200ms);
    check_every_shape(client, "relic-corner", has_room);
}

TEST_F(Choosing, OnTheSofaEachPlayerHasACornerAndNothingPauses) {
    join({.mode = Mode::horde, .practice = true}, max_local_players);
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        offer(three, 0, index);
    }
    wait_out_guard();
    EXPECT_TRUE(game_runs());
    EXPECT_EQ(corners().size(), max_local_players);
    if (const char* directory = SDL_getenv("BUCKSHOT_SCREENSHOTS")) {
        client.app->draw();
        client.app->canvas().save_screenshot(fmt::format("{}/sofa-corners.png", directory));
    }
    client.press(2, SDL_CONTROLLER_BUTTON_DPAD_UP);
    client.wait(300ms);
    EXPECT_EQ(build(2).upgrade_list(), std::vector{Upgrade::fire});
    EXPECT_EQ(corners().size(), max_local_players - 1);
}

TEST_F(Choosing, InALullTheRelicComesBeforeTheRoads) {
    start_in_lull(1);
    EXPECT_TRUE(client.shows("CURSED"));
    EXPECT_FALSE(client.shows("TWO ROADS"));
    check_every_shape(client, "relic-cards");
    client.press(SDL_SCANCODE_LEFT);
    client.press(SDL_SCANCODE_RETURN);
    client.wait_for("TWO ROADS");
    client.wait(200ms);
    EXPECT_EQ(build().relic_list(), std::vector{Relic::phoenix_feather});
}

TEST_F(Choosing, InALullOnTheSofaOneWhoDawdlesKeepsTheirChoice) {
    start_in_lull(max_local_players);
    client.press(1, SDL_CONTROLLER_BUTTON_DPAD_UP);
    client.press(1, SDL_CONTROLLER_BUTTON_A);
    client.wait_for("P2 has chosen");
    EXPECT_TRUE(build(1).relics[Relic::passing_bell]);
    EXPECT_FALSE(build(2).relics[Relic::passing_bell]);
    check_shapes(client, "sofa-relics", desktop_shapes,
                 [this] { EXPECT_TRUE(client.shows(std::string(def(Relic::imp).description))); });
    client.use_device(TestDevice::touch);
    client.finger(SDL_FINGERDOWN, 1, {});
    client.finger(SDL_FINGERUP, 1, {});
    client.wait_for("MENU");
    EXPECT_EQ(layout_faults(client.app->gui()), "");
    client.choose("menu");
    client.choose("resume");
    client.wait_for("TWO ROADS", Choices::patience + 1s);
    EXPECT_TRUE(hunter(0).rewards.choice);
}

} // namespace
} // namespace buckshot::app
