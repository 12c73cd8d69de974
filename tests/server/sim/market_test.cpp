#include "server/sim/builds/offers.hpp"
#include "server/sim/entities/pickup.hpp"
#include "server/sim/systems/entity_damage.hpp"
#include "tests/server/sim/campaign.hpp"

#include <set>

namespace buckshot::sim {
namespace {

/// A lull in which every player has 500 coins and half their HP.
struct Lull : Campaign {
    explicit Lull(const CampaignStart& start = {.wave = 2}) : Campaign(start) {
        skip_phase();
        for (Player& each : world.players) {
            each.coins = 500;
            each.hp = 50;
        }
        tick();
    }
    void order(Order wanted) {
        wanted.serial = player().orders;
        commands.emplace_back(Purchase{player().id, wanted});
        tick();
    }
    /// Puts an upgrade in the first place, for 10 coins.
    void offer(Upgrade upgrade) {
        stall().offers[0] = upgrade;
        stall().prices[Ware::first_offer] = 10;
        tick();
    }
    Stall& stall(std::size_t index = 0) { return player(index).stall.value(); }
    PlayerStatus& status() { return world.predicted(player()).status; }
};

TEST(Market, OpensOnlyInALull) {
    Campaign run({.wave = 2});
    run.player().coins = 500;
    run.buy(Ware::ghost);
    EXPECT_FALSE(run.player().stall.has_value());
    run.skip_phase();
    run.tick();
    EXPECT_TRUE(run.player().stall.has_value());
    EXPECT_EQ(run.count(EventKind::bought), 0);
    run.skip_phase();
    EXPECT_FALSE(run.player().stall.has_value());
}

TEST(Market, OffersFourDifferentRandomUpgradesAndEveryUpgradeCanAppear) {
    std::set<Upgrade> offered;
    for (Seed seed = 0; seed < 60; ++seed) {
        Lull lull({.wave = 2, .seed = seed});
        const std::set<Upgrade> offers(lull.stall().offers.begin(), lull.stall().offers.end());
        EXPECT_EQ(offers.size(), 4U);
        offered.insert(offers.begin(), offers.end());
    }
    EXPECT_EQ(offered.size(), 32U);
    EXPECT_TRUE(std::ranges::none_of(offered, [](Upgrade each) { return def(each).parts.has_value(); }));
}

TEST(Market, OffersNoUpgradeThatIsAtItsHighestLevel) {
    Campaign run({.wave = 2});
    for (const UpgradeDef& row : upgrades) {
        run.world.predicted(run.player()).status.build.upgrades[row.upgrade] =
            static_cast<std::uint8_t>(row.parts ? 0 : row.max_level - (row.upgrade == Upgrade::fire ? 1 : 0));
    }
    run.skip_phase();
    const Stall stall = run.player().stall.value();
    EXPECT_EQ(stall.offers[0], Upgrade::fire);
    EXPECT_GT(stall.prices[Ware::first_offer], def(Upgrade::fire).price);
    EXPECT_FALSE(stall.prices[Ware::second_offer] || stall.prices[Ware::third_offer] ||
                 stall.prices[Ware::fourth_offer]);
}

TEST(Market, AnUpgradeCostsItsPriceAndIsThenSoldOut) {
    Lull lull;
    const Stall before = lull.stall();
    const int level = lull.status().build.upgrades[before.offers[1]];
    lull.buy(Ware::second_offer);
    lull.buy(Ware::second_offer);
    EXPECT_EQ(lull.status().build.upgrades[before.offers[1]], level + 1);
    EXPECT_EQ(lull.player().coins, 500 - before.prices[Ware::second_offer].value());
}

TEST(Market, RarerUpgradesComeLessOftenAndBegunOnesMoreOften) {
    Build build;
    build.upgrades[Upgrade::kick] = 1;
    Random random{1};
    EnumArray<Upgrade, int> drawn;
    for (int i = 0; i < 40000; ++i) {
        ++drawn[roll_upgrades(build, 1, WithoutSlot::never, random).at(0)];
    }
    EXPECT_GT(drawn[Upgrade::speed], 1.2 * drawn[Upgrade::armour]);
    EXPECT_GT(drawn[Upgrade::armour], 1.2 * drawn[Upgrade::leech]);
    EXPECT_GT(drawn[Upgrade::kick], 3 * drawn[Upgrade::speed]);
    EXPECT_GT(drawn[Upgrade::big_bore], 1.2 * drawn[Upgrade::speed]) << "the partner of the kick";
}

TEST(Market, ASeventhKindNeedsASaleWhichPaysHalf) {
    Lull lull;
    UpgradeLevels& levels = lull.status().build.upgrades = {};
    for (const Upgrade each :
         {Upgrade::speed, Upgrade::armour, Upgrade::horn, Upgrade::herbs, Upgrade::magnet, Upgrade::thorns}) {
        levels[each] = 2;
    }
    lull.offer(Upgrade::fire);
    EXPECT_TRUE(lull.stall().needs_slot[0]);
    lull.buy(Ware::first_offer);
    lull.order({.kind = OrderKind::sell, .upgrade = Upgrade::frost});
    EXPECT_EQ(std::pair(levels[Upgrade::fire], lull.player().coins), std::pair(std::uint8_t{0}, 500));

    lull.order({.kind = OrderKind::sell, .upgrade = Upgrade::speed});
    EXPECT_EQ(lull.player().coins, 500 + (16 + 24) / 2);
    lull.buy(Ware::first_offer);
    EXPECT_EQ(levels[Upgrade::fire], 1);
    EXPECT_EQ(lull.status().build.slots_used(), Build::slots);
}

TEST(Market, ABuildFromBeforeTheSlotsKeepsEverythingAndCanRaiseIt) {
    Lull lull;
    UpgradeLevels& levels = lull.status().build.upgrades = {};
    std::fill_n(levels.values.begin(), 17, 1);
    lull.offer(Upgrade::fire);
    lull.buy(Ware::first_offer);
    EXPECT_EQ(levels[Upgrade::fire], 2);
    EXPECT_EQ(lull.status().build.slots_used(), 17);
}

TEST(Market, ARerollCostsMoreEachTimeAndLeavesALockedOfferWhichAlsoWaitsForTheNextLull) {
    Lull lull;
    const Stall before = lull.stall();
    lull.order({.ware = Ware::third_offer, .kind = OrderKind::lock});
    lull.order({.kind = OrderKind::reroll});
    EXPECT_NE(lull.stall().offers, before.offers);
    lull.order({.kind = OrderKind::reroll});
    EXPECT_EQ(lull.player().coins, 500 - 3 - 5);
    EXPECT_EQ(lull.stall().offers[2], before.offers[2]);
    EXPECT_EQ(std::ranges::count(lull.stall().offers, before.offers[2]), 1);

    lull.player().coins = 6;
    lull.order({.kind = OrderKind::reroll});
    EXPECT_EQ(lull.stall().rerolls, 2);

    lull.skip_phase();
    lull.skip_phase();
    EXPECT_EQ(lull.stall().offers[0], before.offers[2]);
    EXPECT_EQ(lull.stall().locked, (std::array{true, false, false, false}));
    EXPECT_EQ(lull.stall().rerolls, 0);
}

TEST(Market, OnlyAnOfferThatIsStillThereCanBeLocked) {
    Lull lull;
    lull.order({.ware = Ware::first_offer, .kind = OrderKind::lock});
    lull.buy(Ware::first_offer);
    for (const Ware ware : {Ware::first_offer, Ware::beetle, Ware::done}) {
        lull.order({.ware = ware, .kind = OrderKind::lock});
    }
    EXPECT_EQ(lull.count(EventKind::traded), 1);
    EXPECT_EQ(lull.stall().locked, (std::array<bool, offer_count>{}));
}

TEST(Market, TheLastLevelOfEachPairFusesItAndFreesASlot) {
    for (const UpgradeDef& row : upgrades) {
        if (!row.parts) {
            continue;
        }
        const auto [first, second] = *row.parts;
        Lull lull;
        Build& build = lull.status().build = {};
        build.upgrades[first] = static_cast<std::uint8_t>(def(first).max_level);
        build.upgrades[second] = static_cast<std::uint8_t>(def(second).max_level - 1);
        lull.offer(second);
        lull.buy(Ware::first_offer);
        EXPECT_EQ(build.upgrade_list(), std::vector{row.upgrade}) << row.id;
        EXPECT_EQ(lull.count(EventKind::evolved), 1) << row.id;
        EXPECT_FALSE(build.can_raise(first) || build.can_raise(second) || build.can_raise(row.upgrade));
    }
}

TEST(Market, CoinsGoToEveryPlayerAndEveryoneShopsAtOnce) {
    Lull lull({.wave = 2, .players = 3});
    drop_item(lull.world, Item::coin, lull.position(1), lull.events);
    lull.wait(500ms);
    for (Player& player : lull.world.players) {
        EXPECT_EQ(player.coins, 500 + coin_value);
        player.order = Order{Ware::first_offer, 0};
    }
    lull.tick();
    EXPECT_EQ(lull.count(EventKind::bought), 3);
}

TEST(Market, TheLullEndsEarlyWhenEveryPlayerWhoIsNotAwayIsReady) {
    Lull lull({.wave = 2, .players = 3});
    lull.player(2).away = true;
    lull.buy(Ware::done, 0);
    lull.tick();
    EXPECT_EQ(lull.phase(), CampaignPhase::lull);
    EXPECT_EQ(std::ranges::count_if(lull.world.players, &Player::done_shopping), 1);
    lull.buy(Ware::done, 1);
    lull.tick();
    EXPECT_EQ(lull.phase(), CampaignPhase::wave);
}

TEST(Market, TheBeetleHealsAndIsOfferedOnlyToAHurtPlayer) {
    Lull lull;
    lull.buy(Ware::beetle);
    EXPECT_EQ(lull.player().hp, 90);
    lull.buy(Ware::beetle);
    EXPECT_EQ(lull.player().hp, 100);
    EXPECT_FALSE(lull.stall().prices[Ware::beetle].has_value());
}

TEST(Market, AComboDoublesTheTeamsPointsFor45SecondsOfAWave) {
    Lull lull({.wave = 2, .players = 2});
    const auto points_for_a_spider = [&] {
        return kill_entity(spawn(lull.world, EntityType::spider, {}, Entrance::burrow, lull.events),
                           {.attacker = lull.player(1).id});
    };
    lull.buy(Ware::combo);
    EXPECT_FALSE(lull.stall(1).prices[Ware::combo].has_value());
    lull.wait(1min);
    lull.skip_phase();
    lull.wait(44s);
    EXPECT_EQ(points_for_a_spider(), 30);
    lull.wait(2s);
    EXPECT_EQ(points_for_a_spider(), 15);
}

TEST(Market, EachGhostBoughtAddsOneCharge) {
    Lull lull;
    lull.buy(Ware::ghost);
    lull.buy(Ware::ghost);
    EXPECT_EQ(lull.status().ghosts, 2);
}

TEST(Market, ResurrectionIsOfferedOnlyWhenTheCompanionHasJoinedAndDied) {
    EXPECT_FALSE(Lull({.wave = 11}).stall().prices[Ware::resurrection].has_value());
    Lull lull({.wave = 13, .players = 2});
    EXPECT_FALSE(lull.stall().prices[Ware::resurrection].has_value());
    for_each_entity(lull.world, lull.events, [](EntityRef self) { self.despawn(); });
    lull.tick();
    for (Player& player : lull.world.players) {
        player.order = Order{Ware::resurrection, 0};
    }
    lull.tick();
    EXPECT_EQ(count_of_type(lull.world, EntityType::companion), 1);
    EXPECT_EQ(lull.player(1).coins, 500);
}

TEST(Market, ARepeatedForgedOrUnpaidOrderChangesNothing) {
    Lull lull;
    lull.buy(Ware::ghost);
    const auto changes_nothing = [&](Order order, int coins) {
        Lull ordered = lull;
        Lull idle = lull;
        ordered.player().coins = idle.player().coins = coins;
        ordered.player().order = order;
        ordered.tick();
        idle.tick();
        return ordered.world == idle.world;
    };
    for (const Ware ware : enum_values<Ware>()) {
        EXPECT_TRUE(changes_nothing({ware, 0}, 500));
        EXPECT_TRUE(changes_nothing({ware, 2}, 500));
        if (const auto price = lull.stall().prices[ware]) {
            EXPECT_TRUE(changes_nothing({ware, 1}, *price - 1));
            EXPECT_FALSE(changes_nothing({ware, 1}, *price));
        } else {
            EXPECT_TRUE(changes_nothing({ware, 1}, 500));
        }
    }
}

} // namespace
} // namespace buckshot::sim
