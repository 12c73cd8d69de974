// The market for several players at one machine.

#include "client/screens/market/market_visit.hpp"
#include "common/game/modes/campaign_defs.hpp"
#include "server/saves/save_directory.hpp"
#include "tests/e2e/client/coop_fixture.hpp"
#include "tests/e2e/client/screen_shapes.hpp"

namespace buckshot::app {
namespace {

struct SofaShopping : CoOp {
    static constexpr PerLocalPlayer<const char*> names{"Ann", "Bo", "Cyrus", "Bartholomew Jr04"};
    static constexpr PerLocalPlayer<int> purses{200, 64, 131, 15};

    /// Stores a campaign in a lull, in which the last player has the 19 kinds of upgrade of an old save.
    SofaShopping() {
        Checkpoint point{.wave = 6, .score = 8450, .lives = 2};
        point.companion = CompanionState::dead;
        for (LocalIndex index = 0; index < max_local_players; ++index) {
            client.app->sessions().roster().rename(index, names[index]);
            point.players.push_back(
                {.name = names[index], .hp = 15 + 20 * static_cast<int>(index), .coins = purses[index]});
            for (const UpgradeDef& row : std::span(upgrades).first(19)) {
                const auto number = static_cast<std::size_t>(row.upgrade);
                point.players.back().build.upgrades[row.upgrade] =
                    index == 3 || number % 4 == index ? static_cast<std::uint8_t>(row.max_level / 2) : 0;
            }
        }
        storage::Warnings warnings;
        server::SaveDirectory(client.data.path, SaveKind::solo)
            .store({.id = RunId{1}, .recovery = point}, warnings);
        client.settings().story_seen = true;
    }

    void start(std::size_t players, Arguments arguments = {}) {
        arguments.insert(arguments.end(),
                         {"--continue", "--window", "640x360", "--local-players", std::to_string(players)});
        client.restart(arguments);
        client.fill_sofa(players);
    }
    void wait_for_market() {
        client.wait_until([this] { return client.app->screens().shopping(); });
        client.wait(PressGuard::idle_time + 100ms);
    }
    void open_market(std::size_t players, const Arguments& arguments = {}) {
        start(players, arguments);
        wait_for_market();
    }

    [[nodiscard]] const LocalPlayerView& customer(LocalIndex index) const {
        return *client.view().local_at(index);
    }
    [[nodiscard]] int spent(LocalIndex index) const { return purses[index] - customer(index).coins; }
    [[nodiscard]] int price(LocalIndex index, Ware ware) const {
        return customer(index).stall->prices[ware].value();
    }

    void finish(LocalIndex index) {
        if (index == 0) {
            client.choose("done");
        } else {
            client.press(index, SDL_CONTROLLER_BUTTON_B);
            client.press(index, SDL_CONTROLLER_BUTTON_A);
        }
        client.wait(200ms);
    }
};

TEST_F(SofaShopping, AllFourBuyTheirOwnWareInTheSameFrame) {
    open_market(4);
    const PerLocalPlayer<Ware> wanted{Ware::first_offer, Ware::second_offer, Ware::fourth_offer,
                                      Ware::beetle};
    const std::vector<LocalPlayerView> before = client.view().local_players;
    client.extra_pad(1).press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    client.extra_pad(2).press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    client.press(3, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    client.press(3, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    const auto offer_of = [&](LocalIndex index) {
        return before[index].stall->offers.at(static_cast<std::size_t>(wanted[index]));
    };
    for (LocalIndex index = 0; index < 3; ++index) {
        EXPECT_TRUE(client.shows(std::string(def(offer_of(index)).description)));
    }
    EXPECT_TRUE(client.shows("A mending beetle"));

    for (LocalIndex index = 1; index < max_local_players; ++index) {
        client.extra_pad(index).press(SDL_CONTROLLER_BUTTON_A);
    }
    client.press(SDL_SCANCODE_RETURN);
    client.wait(200ms);
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        EXPECT_EQ(spent(index), before[index].stall->prices[wanted[index]]) << index;
        UpgradeLevels expected = before[index].status.build.upgrades;
        if (is_offer(wanted[index])) {
            ++expected[offer_of(index)];
        }
        EXPECT_EQ(customer(index).status.build.upgrades, expected) << index;
    }
    EXPECT_EQ(client.player(3).hp, tuning::player_hp);
}

TEST_F(SofaShopping, AGamepadLocksRerollsAndSellsAtItsOwnStall) {
    open_market(4);
    const auto play = [this](std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) {
            client.press(1, button);
        }
        client.wait(500ms);
    };
    constexpr auto confirm = SDL_CONTROLLER_BUTTON_A;
    constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    const Stall before = *customer(1).stall;
    play({down, right, confirm, confirm});
    EXPECT_TRUE(customer(1).stall->locked[0]);
    play({down, right, right, confirm});
    EXPECT_EQ(customer(1).stall->offers[0], before.offers[0]);
    EXPECT_EQ(spent(1), before.reroll_price());

    const Upgrade first = customer(1).status.build.upgrade_list().front();
    const int worth = sale_price(first, customer(1).status.build.upgrades[first]);
    play({right, confirm, confirm});
    EXPECT_TRUE(client.shows("Press again to sell"));
    client.press(3, down);
    client.press(3, confirm);
    client.choose("shelf");
    check_every_shape(client, "sofa-market-shelf");
    play({confirm});
    EXPECT_EQ(spent(1), before.reroll_price() - worth);
    EXPECT_EQ(spent(0) + spent(2) + spent(3), 0);
    play({SDL_CONTROLLER_BUTTON_B});
    EXPECT_TRUE(client.shows("Sell an upgrade, or look"));
}

TEST_F(SofaShopping, OnAPhoneMoreHoldsTheTools) {
    open_market(4);
    client.device = TestDevice::touch;
    resize_to(client, phone_shapes[1]);
    client.choose("more");
    check_every_shape(client, "sofa-market-tools");
    resize_to(client, phone_shapes[1]);
    client.choose("reroll");
    client.wait_until([this] { return customer(0).stall->rerolls == 1; });
}

TEST_F(SofaShopping, WhoeverHasFinishedWaitsForTheOthers) {
    open_market(4);
    finish(0);
    finish(2);
    EXPECT_TRUE(client.shows("Waiting for Bo and Bartholomew Jr04."));
    EXPECT_TRUE(client.shows("2/4 READY"));
    check_every_shape(client, "sofa-market-waiting");

    client.press(2, SDL_CONTROLLER_BUTTON_DPAD_UP);
    client.press(2, SDL_CONTROLLER_BUTTON_A);
    client.press(1, SDL_CONTROLLER_BUTTON_A);
    client.wait(200ms);
    EXPECT_EQ(spent(2), 0);
    EXPECT_GT(spent(1), 0);
    finish(1);
    finish(3);
    client.wait_until([this] { return client.view().wave == 7 && client.app->screens().playing(); }, 1s);
}

TEST_F(SofaShopping, APlayerWhoIsStillMashingBuysNothingAndHoldsNobodyUp) {
    start(3);
    client.wait_for_play();
    client.extra_pad(2).hold(SDL_CONTROLLER_BUTTON_A, true);
    for (int press = 0; press < 8; ++press) {
        client.press(1, SDL_CONTROLLER_BUTTON_A);
        client.wait(150ms);
    }
    ASSERT_TRUE(client.app->screens().shopping());
    client.press(SDL_SCANCODE_RETURN);
    client.press(1, SDL_CONTROLLER_BUTTON_A);
    client.wait(200ms);
    EXPECT_GT(spent(0), 0);
    EXPECT_EQ(spent(1), 0);
    EXPECT_EQ(spent(2), 0);
}

TEST_F(SofaShopping, TheMouseAndAFingerWorkOnlyTheFirstPlayersStall) {
    open_market(2);
    client.device = TestDevice::mouse;
    const Vec2 in_second_stall{480, 90};
    client.hold_mouse(in_second_stall, true);
    client.hold_mouse(in_second_stall, false);
    const int ghost = price(0, Ware::ghost);
    const int combo = price(0, Ware::combo);
    client.choose("ghost");
    client.wait(200ms);
    EXPECT_EQ(spent(0), ghost);

    client.device = TestDevice::touch;
    client.choose("combo");
    client.wait(200ms);
    EXPECT_TRUE(client.shows("The team scores double"));
    EXPECT_EQ(spent(0), ghost) << "the first tap only shows what the ware does";
    client.choose("combo");
    client.wait(200ms);
    EXPECT_EQ(spent(0), ghost + combo);
    EXPECT_EQ(spent(1), 0);
    client.choose("menu");
    EXPECT_TRUE(client.shows("RESUME"));
}

TEST_F(SofaShopping, PlayersJoinLeaveAndAreUnpluggedInTheLull) {
    open_market(1);
    client.fill_sofa(3);
    client.wait(PressGuard::idle_time + 100ms);
    EXPECT_TRUE(client.shows("Cyrus"));
    EXPECT_EQ(spent(1) + spent(2), 0) << "the press that joins buys nothing";
    client.press(2, SDL_CONTROLLER_BUTTON_A);
    client.wait(200ms);
    EXPECT_GT(spent(2), 0);

    client.unplug_extra_pad(1);
    client.choose("resume");
    wait_for_market();
    EXPECT_TRUE(client.shows("Plug the gamepad back in"));
    client.plug_in_extra_pad(1);
    client.press(1, SDL_CONTROLLER_BUTTON_A);
    client.wait(200ms);
    EXPECT_GT(spent(1), 0);

    client.app->sessions().roster().remove(1);
    client.wait_for("0/2 READY");
    finish(0);
    client.app->sessions().roster().remove(2);
    client.wait_until([this] { return client.view().wave == 7; });
}

TEST_F(SofaShopping, TheClockAndThePlayersOnlineShow) {
    open_market(2, {"--host", "--port", "0", "--start"});
    port = client.app->sessions().session()->server->port();
    GameClient& guest = add_player("Dee");
    client.wait_until([&] { return guest.view().primary() != nullptr && guest.view().primary()->stall; });
    guest.buy(Ware::done);
    client.wait_for("1/3 READY");
    client.wait_for(fmt::format(" {} ", last_call_time / ticks_per_second - 1));
    check_every_shape(client, "sofa-market-online");
}

TEST_F(SofaShopping, EachBotShopsForItself) {
    client.restart({"--continue", "--autoplay", "--local-players", "3"});
    client.wait_until([this] { return client.game_client().in_run() && client.view().wave == 7; }, 20s);
    for (LocalIndex index = 0; index < 3; ++index) {
        EXPECT_GT(spent(index), 0) << index;
    }
}

TEST_F(SofaShopping, TwoThreeAndFourStallsFitEveryScreen) {
    for (std::size_t players = 2; players <= max_local_players; ++players) {
        open_market(players);
        client.press(1, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        client.wait(4s);
        check_every_shape(client, fmt::format("sofa-market-{}", players), [&] {
            for (LocalIndex index = 0; index < players; ++index) {
                EXPECT_TRUE(client.shows(names[index]));
            }
        });
    }
}

} // namespace
} // namespace buckshot::app
