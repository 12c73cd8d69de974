// Rerolls, locks, sales and evolutions at one player's stall. Set BUCKSHOT_SCREENSHOTS to a directory to get
// a picture of each.

#include "client/screens/stall/offer_card.hpp"
#include "client/screens/stall/shopper.hpp"
#include "tests/e2e/client/client_with_save.hpp"
#include "tests/e2e/client/screen_shapes.hpp"

namespace buckshot::app {
namespace {

struct Trading : testing::Test {
    static constexpr int purse = 140;

    /// Every slot is taken, and one more level of Powder keg would fuse.
    static Build full_build() {
        Build build;
        build.upgrades[Upgrade::fire] = static_cast<std::uint8_t>(def(Upgrade::fire).max_level);
        build.upgrades[Upgrade::blast] = static_cast<std::uint8_t>(def(Upgrade::blast).max_level - 1);
        build.upgrades[Upgrade::multi_shot] = 2;
        build.upgrades[Upgrade::slugs] = build.upgrades[Upgrade::frost] = build.upgrades[Upgrade::speed] = 1;
        build.relics[Relic::iron_acorn] = build.relics[Relic::spyglass] = true;
        return build;
    }

    void open_market(const Build& build = full_build(), std::size_t players = 1) {
        Stall stall{.offers = {Upgrade::blast, Upgrade::slugs, Upgrade::multi_shot, Upgrade::both_barrels}};
        for (std::size_t i = 0; i < offer_count; ++i) {
            stall.prices[static_cast<Ware>(i)] = price_of(stall.offers[i], build.upgrades[stall.offers[i]]);
        }
        stall.prices[Ware::recovery] = 10;
        stall.prices[Ware::done] = 0;
        Checkpoint point{.wave = 10, .score = 18450, .lives = 2};
        for (LocalIndex index = 0; index < players; ++index) {
            point.players.push_back({.name = index == 0 ? "Hunter" : fmt::format("Player {}", index + 1),
                                     .hp = 60,
                                     .coins = purse,
                                     .build = build,
                                     .stall = stall});
        }
        storage::Warnings warnings;
        server::SaveDirectory(client.data.path, SaveKind::solo)
            .store({.id = RunId{1}, .recovery = point}, warnings);
        client.restart({"--continue", "--window", "640x360", "--local-players", std::to_string(players)});
        client.fill_sofa(players);
        client.wait_for_market();
    }

    void choose_and_wait(std::string_view widget) {
        client.choose(widget);
        client.wait(500ms);
    }
    [[nodiscard]] const LocalPlayerView& customer() const { return *client.view().primary(); }
    [[nodiscard]] int spent() const { return purse - customer().coins; }

    ClientWithSave client;
};

TEST_F(Trading, EachOfferSaysWhatItDoesAndLeadsTo) {
    open_market();
    for (const char* const words : {"RARE", "UNCOMMON", "4 → 6 damage", "FUSES INTO HELLFIRE",
                                    "Pairs with your ROCK SALT", "Pairs with REARGUARD", "NEEDS A SLOT"}) {
        EXPECT_TRUE(client.shows(words));
    }
    choose_and_wait("offer_4");
    EXPECT_TRUE(client.shows("Sell an upgrade first."));
    EXPECT_EQ(spent(), 0);
    choose_and_wait("lock_3");
    choose_and_wait("relic_1");
    EXPECT_TRUE(client.shows(std::string(def(Relic::iron_acorn).description)));
    client.app->screens().stack().top().state.focus.widget = "offer_1";
    check_every_shape(client, "stall");
}

TEST_F(Trading, AnEvolutionIsShownAndHidesNoPurchase) {
    open_market();
    client.choose("offer_1");
    client.wait_for("EVOLVED");
    const int paid = spent();
    client.choose("offer_2");
    check_every_shape(client, "stall-evolved");
    EXPECT_TRUE(client.shows("HELLFIRE"));
    client.wait(Shopper::evolution_time);
    EXPECT_FALSE(client.shows("EVOLVED") || client.shows("NEEDS A SLOT"));
    EXPECT_EQ(spent(), paid);
}

struct SofaTrading : Trading, testing::WithParamInterface<std::size_t> {};

TEST_P(SofaTrading, EveryStallHasRoomForHintsAndEvolutions) {
    open_market(full_build(), GetParam());
    // Two players' cards are one under another.
    client.press(1, GetParam() == 2 ? SDL_CONTROLLER_BUTTON_DPAD_DOWN : SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    EXPECT_TRUE(client.shows("This fuses into HELLFIRE"));
    EXPECT_TRUE(client.shows("Fuses with your ROCK SALT"));
    check_every_shape(client, fmt::format("stalls-{}", GetParam()));
    client.choose("offer_1");
    client.wait_for("EVOLVED");
    check_every_shape(client, fmt::format("stalls-evolved-{}", GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Players, SofaTrading, testing::Values(2, 3, max_local_players));

TEST_F(Trading, ADoubleClickRerollsOnceAndSellsNothing) {
    open_market();
    client.device = TestDevice::mouse;
    for (const char* const widget : {"reroll", "slot_1"}) {
        client.choose(widget);
        client.wait(150ms);
        choose_and_wait(widget);
    }
    EXPECT_EQ(customer().stall->rerolls, 1);
    client.choose("slot_2");
    client.wait(500ms);
    choose_and_wait("slot_1");
    EXPECT_EQ(customer().status.build, full_build()) << "moving away calls a sale off";
}

TEST_F(Trading, OnAPhoneTheFirstTapReadsAndTheToolsAskForTheirObject) {
    open_market();
    client.device = TestDevice::touch;
    resize_to(client, phone_shapes[0]);
    choose_and_wait("offer_2");
    EXPECT_TRUE(client.shows("TAP TO BUY"));
    EXPECT_EQ(spent(), 0);
    client.choose("lock");
    client.choose("offer_2");
    choose_and_wait("offer_2");
    EXPECT_TRUE(customer().stall->locked[1]);
    EXPECT_EQ(spent(), 0) << "a double tap that locks does not go on to buy";
    choose_and_wait("offer_2");
    EXPECT_EQ(customer().status.build.upgrades[Upgrade::slugs], 2);

    choose_and_wait("shelf");
    choose_and_wait("slot_1");
    check_shapes(client, "stall-shelf", phone_shapes, [] {});
    choose_and_wait("slot_1");
    EXPECT_EQ(customer().status.build.upgrades[Upgrade::multi_shot], 0);
    choose_and_wait("close");
    EXPECT_TRUE(shows_widget(client, "reroll"));
}

TEST_F(Trading, TheFullestShelfCanAllBeReached) {
    Build build;
    std::ranges::fill(std::span(build.upgrades.values).first(19), 1);
    build.relics.values.fill(true);
    open_market(build);
    check_every_shape(client, "stall-crowded");
    client.choose("shelf");
    check_every_shape(client, "stall-crowded-shelf");
    resize_to(client, phone_shapes[1]);
    EXPECT_TRUE(shows_widget(client, "slot_19"));
    EXPECT_FALSE(shows_widget(client, "relic_24"));
    client.choose("next");
    EXPECT_TRUE(shows_widget(client, "relic_24"));
}

TEST_F(Trading, AnEvolutionShowsInAPausedMarketToo) {
    open_market();
    client.pause();
    client.device = TestDevice::mouse;
    client.choose("offer_1");
    client.wait_for("EVOLVED");
    EXPECT_TRUE(client.shows("RESUME"));
}

TEST(OfferCard, EveryUpgradeFitsTheSmallestCardsWithEveryGun) {
    ui::UiFixture fixture;
    const ui::UiAssets assets(fixture.canvas);
    ui::Gui gui(assets);
    ui::ScreenState state;
    const auto check = [&](const LocalPlayerView& customer) {
        gui.begin({0, 0, 640, 360}, {}, state);
        const Offer offer = describe_offer(customer, 0);
        draw_offer_card(gui, offer, {10, 10, 112, 76}, {CardShape::upright});
        draw_offer_card(gui, offer, {10, 100, 238, 46}, {CardShape::strip});
        draw_offer_card(gui, offer, {10, 200, 77, 44}, {CardShape::small});
        EXPECT_EQ(layout_faults(gui), "") << def(offer.upgrade).id;
    };
    for (const Gun gun : enum_values<Gun>()) {
        for (const UpgradeDef& row : upgrades) {
            LocalPlayerView customer{.stall = Stall{.offers = {row.upgrade}}};
            Build& build = customer.status.build;
            build.loadout.gun = gun;
            if (const std::optional<Fusion> fusion = fusion_of(row.upgrade)) {
                build.upgrades[fusion->partner] = static_cast<std::uint8_t>(def(fusion->partner).max_level);
            }
            for (; build.can_raise(row.upgrade); ++build.upgrades[row.upgrade]) {
                customer.stall->prices[Ware::first_offer] =
                    price_of(row.upgrade, build.upgrades[row.upgrade]);
                check(customer);
            }
        }
    }
}

struct TradingByDevice : Trading, testing::WithParamInterface<TestDevice> {};

TEST_P(TradingByDevice, LocksRerollsAndSellsToMakeRoom) {
    open_market();
    client.use_device(GetParam());
    const Stall before = *customer().stall;
    choose_and_wait("lock_4");
    choose_and_wait("reroll");
    EXPECT_EQ(spent(), before.reroll_price());
    EXPECT_NE(customer().stall->offers, before.offers);

    choose_and_wait("slot_1");
    EXPECT_EQ(customer().status.build, full_build());
    choose_and_wait("slot_1");
    EXPECT_EQ(spent(), before.reroll_price() - sale_price(Upgrade::multi_shot, 2));
    choose_and_wait("offer_4");
    EXPECT_EQ(customer().status.build.upgrades[Upgrade::both_barrels], 1);
}

INSTANTIATE_TEST_SUITE_P(Market, TradingByDevice,
                         testing::Values(TestDevice::keyboard, TestDevice::mouse, TestDevice::touch,
                                         TestDevice::gamepad),
                         device_name);

} // namespace
} // namespace buckshot::app
