#include "common/bot/avoidance.hpp"
#include "common/bot/navigator.hpp"
#include "common/bot/shopping.hpp"
#include "common/bot/terrain_tactics.hpp"
#include "common/game/terrain/collision.hpp"

#include <gtest/gtest.h>

namespace buckshot {
namespace {

/// A bot on a level of grass. Tiles are named by their offset from the one that it starts on.
struct BotOnTerrain : testing::Test {
    static constexpr TilePos start{27, 27};

    Level level{Layout::road, std::vector(tile_count, Tile::grass)};
    Terrain terrain;
    BotPerception perception;

    BotOnTerrain() {
        perception.self.position = start.centre();
        perception.terrain = &terrain;
    }

    static Vec2 at(TilePos offset) { return (start + offset).centre(); }

    void build(TilePos first, TilePos last, Tile tile) {
        TileRect{start + first, start + last}.for_each([&](TilePos pos) { level.tiles[pos.index()] = tile; });
        terrain = {};
        terrain.load(level, 0);
    }

    void add(EntityType type, TilePos offset, int count = 1) {
        perception.entities.insert(perception.entities.end(), static_cast<std::size_t>(count),
                                   {.position = at(offset), .def = &def(type)});
    }
};

TEST_F(BotOnTerrain, ItWalksRoundASolidWall) {
    build({2, -6}, {2, 6}, Tile::wall);
    Navigator navigator;
    Vec2& here = perception.self.position;
    for (int step = 0; step < 120 && distance(here, at({5, 0})) > 10; ++step) {
        navigator.begin_decision();
        here = slide(terrain, here, navigator.direction_to(perception, at({5, 0})) * 10);
    }
    EXPECT_LE(distance(here, at({5, 0})), 10);
}

TEST_F(BotOnTerrain, ItBreaksOutOfACornerInsteadOfPushingIntoIt) {
    build({1, -6}, {1, 1}, Tile::wall);
    build({-6, 1}, {1, 1}, Tile::wall);
    const Vec2 corner = slide(terrain, at({0, 0}), {20, 20});
    perception.self.position = corner;
    add(EntityType::spider, {-1, -1}, 12);
    const Vec2 dir = best_direction(perception, {}, {}, false);
    EXPECT_GT(distance(slide(terrain, corner, dir * 20), corner), 10);
}

TEST(BotShopping, ItRefusesTheBloodPactWithAGunThatAlwaysReloads) {
    const Choice choice{{Relic::blood_pact, Relic::spur}};
    int taken_with_a_drum = 0;
    for (Seed seed = 1; seed <= 20; ++seed) {
        EXPECT_EQ(BotShopper(seed).pick(choice, {.loadout = {.gun = Gun::blunderbuss}}).option, 1);
        taken_with_a_drum +=
            BotShopper(seed).pick(choice, {.loadout = {.gun = Gun::drum}}).option == 0 ? 1 : 0;
    }
    EXPECT_GT(taken_with_a_drum, 0);
}

TEST_F(BotOnTerrain, ItShootsThroughAFenceThatIsLongToWalkRound) {
    build({1, -20}, {1, 20}, Tile::fence);
    Navigator navigator;
    navigator.begin_decision();
    navigator.direction_to(perception, at({5, 0}));
    EXPECT_EQ(navigator.obstacle(), (start + TilePos{1, 0}));
}

TEST_F(BotOnTerrain, ItSavesAKegUntilACrowdIsBesideIt) {
    build({3, 0}, {3, 0}, Tile::keg);
    add(EntityType::spider, {4, 0});
    EXPECT_FALSE(trap_to_shoot(perception));
    add(EntityType::spider, {4, 1}, 8);
    EXPECT_EQ(trap_to_shoot(perception), at({3, 0}));
}

TEST_F(BotOnTerrain, ItPutsAKegBetweenItselfAndACrowd) {
    build({2, 0}, {2, 0}, Tile::keg);
    EXPECT_FALSE(luring_position(perception));
    add(EntityType::spider, {-7, 0}, 12);
    EXPECT_GT(luring_position(perception).value().x, at({2, 0}).x);
}

TEST_F(BotOnTerrain, InASwarmItSavesAKegForABiggerBlast) {
    build({3, 0}, {3, 0}, Tile::keg);
    add(EntityType::spiderling, {-9, 0}, 100);
    add(EntityType::spider, {4, 1}, 9);
    EXPECT_FALSE(trap_to_shoot(perception));
    add(EntityType::spider, {4, 1}, 40);
    EXPECT_EQ(trap_to_shoot(perception), at({3, 0}));
}

TEST_F(BotOnTerrain, InASwarmItPutsAWallAtItsBack) {
    const Vec2 desired{-0.5F, 0};
    build({4, -6}, {4, 6}, Tile::wall);
    EXPECT_LT(best_direction(perception, {}, desired, true).x, 0);
    add(EntityType::spiderling, {0, 12}, 101);
    EXPECT_GT(best_direction(perception, {}, desired, true).x, 0);
    EXPECT_LT(best_direction(perception, {}, desired, false).x, 0);
}

TEST_F(BotOnTerrain, ItHidesBehindAWallFromAMonsterThatIsAboutToShoot) {
    build({1, 1}, {1, 3}, Tile::wall);
    add(EntityType::spitter, {8, 0});
    EXPECT_FALSE(cover_position(perception));
    perception.entities.back().appearance.pose = Pose::windup;
    EXPECT_TRUE(cast_ray(terrain, cover_position(perception).value(), at({8, 0})));
}

} // namespace
} // namespace buckshot
