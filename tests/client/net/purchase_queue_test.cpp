#include "client/net/purchase_queue.hpp"

#include <gtest/gtest.h>

namespace buckshot {
namespace {

struct PurchaseQueueTest : testing::Test {
    static constexpr Order beetle{Ware::beetle};
    static constexpr Order ghost{Ware::ghost};
    static constexpr Order offer{Ware::first_offer};
    static constexpr Order lock{.ware = Ware::first_offer, .kind = OrderKind::lock};
    static constexpr Order reroll{.kind = OrderKind::reroll};
    static constexpr Order sale{.kind = OrderKind::sell, .upgrade = Upgrade::fire};

    PurchaseQueueTest() {
        stall.prices[Ware::beetle] = 10;
        stall.prices[Ware::ghost] = 5;
        stall.prices[Ware::first_offer] = 15;
        stall.offers[0] = Upgrade::fire;
        build.upgrades[Upgrade::fire] = 2;
    }

    void add(std::initializer_list<Order> orders) {
        for (const Order& order : orders) {
            queue.add(order, stall, build);
        }
    }
    std::optional<Order> next(Duration at = {}, int coins = 20) {
        return queue.next(Instant{} + at, stall, coins, build);
    }
    void fill_reroll(Upgrade first_offer) {
        ++stall.serial;
        ++stall.rerolls;
        stall.offers[0] = first_offer;
    }

    PurchaseQueue queue;
    Stall stall;
    Build build;
};

TEST_F(PurchaseQueueTest, HoldsAnOrderUntilTheLastIsFilled) {
    add({beetle, ghost});
    EXPECT_EQ(next(), beetle);
    EXPECT_FALSE(next(900ms));
    ++stall.serial;
    EXPECT_EQ(next(910ms, 10), ghost);
}

TEST_F(PurchaseQueueTest, MovesOnWhenTheServerDoesNotAnswer) {
    add({beetle, ghost});
    EXPECT_EQ(next(), beetle);
    EXPECT_EQ(next(PurchaseQueue::timeout), ghost);
}

TEST_F(PurchaseQueueTest, DropsWhatThePlayerCannotAfford) {
    add({beetle, ghost});
    EXPECT_FALSE(next({}, 7));
    EXPECT_EQ(next({}, 7), ghost);
}

TEST_F(PurchaseQueueTest, CarriesNothingOverToTheNextMarket) {
    add({beetle});
    EXPECT_FALSE(queue.next({}, std::nullopt, 20, build));
    EXPECT_FALSE(next());
}

TEST_F(PurchaseQueueTest, BehindARerollNothingUnseenIsBoughtOrLocked) {
    add({reroll, offer, lock, ghost});
    EXPECT_EQ(next(), reroll);
    fill_reroll(Upgrade::frost);
    EXPECT_FALSE(next());
    EXPECT_FALSE(next());
    EXPECT_EQ(next(), ghost);
}

TEST_F(PurchaseQueueTest, AnOfferThatOutlastsTheRerollIsStillBought) {
    add({reroll, offer});
    EXPECT_EQ(next(), reroll);
    fill_reroll(stall.offers[0]);
    EXPECT_EQ(next(), offer);
}

TEST_F(PurchaseQueueTest, TwoPressesBeforeTheAnswerRerollOnce) {
    add({reroll, reroll});
    EXPECT_EQ(next(), reroll);
    fill_reroll(Upgrade::frost);
    EXPECT_FALSE(next());
    EXPECT_FALSE(queue.busy());
    add({reroll});
    EXPECT_EQ(next(), reroll);
}

TEST_F(PurchaseQueueTest, ASaleIsOnlyOfTheLevelsThatWereSeen) {
    add({offer, sale});
    EXPECT_EQ(next(), offer);
    ++stall.serial;
    ++build.upgrades[Upgrade::fire];
    EXPECT_FALSE(next());

    add({sale, sale});
    EXPECT_EQ(next(), sale);
    ++stall.serial;
    build.upgrades[Upgrade::fire] = 0;
    EXPECT_FALSE(next());
}

} // namespace
} // namespace buckshot
