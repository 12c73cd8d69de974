#include "common/game/terrain/collision.hpp"
#include "common/math/angle.hpp"
#include "tests/common/terrain/built_terrain.hpp"

namespace buckshot {
namespace {

/// A wall whose west face is 60 east of the middle.
constexpr TileBlock long_wall{Tile::wall, {2, -10}, {2, 10}};
constexpr float stop_at_long_wall = 60 - tuning::player_radius;

TEST(Collision, OpenGroundChangesNoMovement) {
    constexpr Vec2 step{3.3F, -1.7F};
    EXPECT_EQ(slide({}, world_middle, step), world_middle + step);
    EXPECT_EQ(walk({}, world_middle, step), world_middle + step);
    EXPECT_EQ(walk(terrain_with({}), world_middle, step), world_middle + step);
    EXPECT_FALSE(cast_ray({}, {}, world_middle));
}

TEST(Collision, EachKindOfGroundBlocksWhatItShould) {
    for (const TileDef& row : tile_defs) {
        const Terrain terrain = terrain_with({{row.tile, {2, -1}, {2, 1}}});
        const bool stands =
            row.ground == Ground::solid || row.ground == Ground::breakable || row.ground == Ground::keg;
        const float walked = slide(terrain, world_middle, {200, 0}).x - world_middle.x;
        EXPECT_NEAR(walked, stands || row.ground == Ground::gap ? stop_at_long_wall : 200, 0.02) << row.id;
        EXPECT_EQ(cast_ray(terrain, world_middle, world_middle + Vec2{200, 0}).has_value(), stands) << row.id;
    }
}

TEST(Collision, ASlideKeepsAllOfItsSpeedAlongAWallAcrossEverySeam) {
    const Terrain terrain = terrain_with({long_wall, {Tile::trunk, {2, 2}}, {Tile::pit, {2, 4}}});
    Vec2 position = world_middle + Vec2{stop_at_long_wall, -100};
    for (int step = 0; step < 150; ++step) {
        const Vec2 next = slide(terrain, position, {2.5F, 2.5F});
        ASSERT_NEAR(next.x, position.x, 0.02);
        ASSERT_NEAR(next.y, position.y + 2.5, 0.02);
        position = next;
    }
}

TEST(Collision, NoSpeedOrSizePassesThroughAWall) {
    const Terrain terrain = terrain_with({long_wall});
    for (const float radius : {8.0F, 14.0F, Collider::max_radius}) {
        for (const float reach : {60.0F, 130.0F, 900.0F}) {
            EXPECT_NEAR(slide(terrain, world_middle, {reach, 0}, {radius}).x, world_middle.x + 60 - radius,
                        0.02);
        }
    }
}

TEST(Collision, TheLargestColliderFitsThroughAGapOfOneTile) {
    const Terrain terrain = terrain_with({long_wall, {Tile::grass, {2, 0}}});
    EXPECT_NEAR(slide(terrain, world_middle, {200, 0}, {Collider::max_radius}).x, world_middle.x + 200, 0.02);
}

TEST(Collision, ALoneTrunkIsACircle) {
    const Terrain terrain = terrain_with({{Tile::trunk, {0, 0}}});
    for (int i = 0; i < 16; ++i) {
        const Vec2 outward = direction(tau * static_cast<float>(i) / 16);
        EXPECT_TRUE(is_clear(terrain, world_middle + outward * 34.2F));
        EXPECT_FALSE(is_clear(terrain, world_middle + outward * 33.8F));
    }
}

TEST(Collision, TheNearestClearPositionIsClearAndInsideTheWorld) {
    const Terrain terrain =
        terrain_with({{Tile::rock, {-4, -4}, {4, 4}}, {Tile::pit, {-27, -27}, {-25, 27}}});
    constexpr Vec2 outside = world_middle + Vec2{300, 0};
    EXPECT_EQ(nearest_clear(terrain, outside), outside);
    EXPECT_NEAR(distance(nearest_clear(terrain, world_middle + Vec2{170, 0}), world_middle), 194, 0.02);
    EXPECT_NEAR(distance(nearest_clear(terrain, world_middle), world_middle), 194, 0.02);
    EXPECT_NEAR(nearest_clear(terrain, {1, 500}).x, 134, 0.02);
}

TEST(Collision, TheEdgeOfTheWorldNeverPushesABodyIntoATileThatTouchesIt) {
    const Terrain terrain = terrain_with({{Tile::trunk, {-27, 0}}});
    const Aabb bounds = tuning::world.expanded(-tuning::player_radius);
    Vec2 position{tuning::player_radius, world_middle.y - 60};
    for (int step = 0; step < 30; ++step) {
        position = bounds.clamp(slide(terrain, position, {0, 3.5F}));
        ASSERT_TRUE(is_clear(terrain, position));
    }
}

TEST(Rays, StopAtTheFirstWallAndPassTheRoundedCornerOfATrunk) {
    const Terrain terrain = terrain_with({{Tile::pit, {1, 0}}, {Tile::trunk, {2, 0}}, {Tile::wall, {4, 0}}});
    const std::optional<RayHit> hit = cast_ray(terrain, world_middle, world_middle + Vec2{300, 0});
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->pos, (middle_tile + TilePos{2, 0}));
    EXPECT_NEAR(hit->point.x, world_middle.x + 62.5, 2.5);
    EXPECT_EQ(cast_ray(terrain, world_middle, world_middle + Vec2{300, 0}, walls_and_gaps)->pos,
              (middle_tile + TilePos{1, 0}));
    EXPECT_FALSE(cast_ray(terrain, world_middle, world_middle + Vec2{55, 0}));

    const Vec2 corner = world_middle + Vec2{80 - 17, -17};
    EXPECT_FALSE(cast_ray(terrain, corner + Vec2{-30, 30}, corner + Vec2{30, -30}));
}

TEST(Rays, NoneGetsThroughASeam) {
    const Terrain terrain = terrain_with({{Tile::rock, {2, -10}, {2, 10}}});
    for (int y = -200; y <= 200; ++y) {
        ASSERT_TRUE(cast_ray(terrain, world_middle, world_middle + Vec2{150, static_cast<float>(y)})) << y;
    }
}

TEST(TerrainHistory, AViewShowsATileAsItWasAtTheEndOfItsTick) {
    Terrain terrain = terrain_with({{Tile::fence, {0, 0}}});
    terrain.set(middle_tile, {Tile::fence, true}, 10);
    terrain.set(middle_tile, {Tile::fire}, 10);
    terrain.set(middle_tile, {Tile::ash}, 20);
    EXPECT_EQ(terrain.cell_at(middle_tile, 9), Cell{Tile::fence});
    EXPECT_EQ(TerrainView(terrain, 10).tile(middle_tile), Tile::fire);
    EXPECT_EQ(TerrainView(terrain, 20).tile(middle_tile), Tile::ash);
    EXPECT_FALSE(is_clear({terrain, 9}, world_middle));
    EXPECT_TRUE(is_clear(terrain, world_middle));
    EXPECT_FALSE(terrain.is_near_obstacle(middle_tile + TilePos{1, 1}));

    terrain.forget_before(10);
    EXPECT_EQ(terrain.history().size(), 1U);
    EXPECT_EQ(TerrainView(terrain, 10).tile(middle_tile), Tile::fire);
    EXPECT_EQ(terrain.changes(), (std::vector<CellChange>{{middle_tile.index(), {Tile::ash}}}));
}

} // namespace
} // namespace buckshot
