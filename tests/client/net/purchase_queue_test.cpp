#include "client/net/purchase_queue.hpp"

#include <gtest/gtest.h>

namespace buckshot {
namespace {

struct PurchaseQueueTest : testing::Test {
    PurchaseQueueTest() {
        stall.prices[Ware::beetle] = 10;
        stall.prices[Ware::ghost] = 5;
        queue.add(Ware::beetle);
        queue.add(Ware::ghost);
    }

    PurchaseQueue queue;
    Stall stall;
    Instant now;
};

TEST_F(PurchaseQueueTest, HoldsAnOrderUntilTheLastIsFilled) {
    EXPECT_EQ(queue.next(now, stall, 20), Ware::beetle);
    EXPECT_FALSE(queue.next(now + 900ms, stall, 20));
    ++stall.serial;
    EXPECT_EQ(queue.next(now + 910ms, stall, 10), Ware::ghost);
}

TEST_F(PurchaseQueueTest, MovesOnWhenTheServerDoesNotAnswer) {
    EXPECT_EQ(queue.next(now, stall, 20), Ware::beetle);
    EXPECT_EQ(queue.next(now + PurchaseQueue::timeout, stall, 20), Ware::ghost);
}

TEST_F(PurchaseQueueTest, DropsWhatThePlayerCannotAfford) {
    EXPECT_FALSE(queue.next(now, stall, 7));
    EXPECT_EQ(queue.next(now, stall, 7), Ware::ghost);
}

TEST_F(PurchaseQueueTest, CarriesNothingOverToTheNextMarket) {
    EXPECT_FALSE(queue.next(now, std::nullopt, 20));
    EXPECT_FALSE(queue.next(now, stall, 20));
}

} // namespace
} // namespace buckshot
