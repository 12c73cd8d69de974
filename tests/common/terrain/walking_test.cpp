#include "tests/common/terrain/built_terrain.hpp"
#include "tests/common/terrain/walker.hpp"

namespace buckshot {
namespace {

TEST(Walking, GetsRoundAnyLoneTileFromAnySideWithLittleDelay) {
    for (const Tile tile : {Tile::trunk, Tile::bramble, Tile::crate}) {
        const Terrain terrain = terrain_with({{tile, {0, 0}}});
        for (int turn = 0; turn < 16; ++turn) {
            const Vec2 dir = turn < 8 ? unit_of(all_steps.at(turn))
                                      : direction(tau * (static_cast<float>(turn) + 0.5F) / 8);
            for (const float aside : {-20.0F, -6.0F, -0.5F, 0.0F, 2.0F, 12.0F}) {
                Walker walker{terrain, dir, {world_middle - dir * 50 + perpendicular(dir) * aside}};
                EXPECT_GT(dot(walker.run(40), dir), 24 * player_step)
                    << def(tile).id << ", direction " << turn << ", aside " << aside;
            }
        }
    }
}

TEST(Walking, StepsIntoADoorwayThatItNarrowlyMisses) {
    const Terrain terrain = terrain_with({{Tile::wall, {1, -9}, {1, 9}}, {Tile::grass, {1, 0}}});
    for (const float aside : {-38.0F, -20.0F, 10.0F, 30.0F}) {
        EXPECT_GT((Walker{terrain, {1, 0}, {world_middle + Vec2{0, aside}}}.run(40).x), 80) << aside;
    }
}

TEST(Walking, RestsWithoutJitterAgainstAWallInACornerAndInAWedge) {
    const Terrain terrain = terrain_with({{Tile::wall, {2, -9}, {2, 9}},
                                          {Tile::wall, {-9, 4}, {2, 4}},
                                          {Tile::trunk, {-2, -1}},
                                          {Tile::trunk, {-1, -2}}});
    for (const Vec2 held : {Vec2{1, 0}, Vec2{1, 1}, Vec2{-1, -1}}) {
        Walker walker{terrain, held, {world_middle}};
        walker.run(90);
        for (int tick = 0; tick < 10; ++tick) {
            EXPECT_LT(length(walker.run(1)), 0.1F) << held.x << ", " << held.y;
        }
    }
}

TEST(Walking, SlowGroundSlowsAndIceDoesNot) {
    const auto pace_on = [](Tile tile) {
        const Terrain terrain = terrain_with({{tile, {-5, -5}, {5, 5}}});
        return Walker{terrain, {1, 0}, {world_middle}}.run(20).x / (20 * player_step);
    };
    for (const Tile tile : {Tile::water, Tile::mud, Tile::snow}) {
        EXPECT_LT(pace_on(tile), 0.75F);
        EXPECT_GT(pace_on(tile), 0.5F);
    }
    EXPECT_NEAR(pace_on(Tile::grass), 1, 0.001);
    EXPECT_GT(pace_on(Tile::ice), 1);
}

TEST(Dodging, ClearsANarrowGapButNotAWideOneOrAWall) {
    const auto dodge_across = [](Tile tile, int width, float run_up) {
        const Terrain terrain = terrain_with({{tile, {1, -9}, {width, 9}}});
        Walker walker{terrain, {1, 0}, {world_middle + Vec2{6 - run_up, 0}}};
        walker.run(tuning::roll_time + 1, true);
        EXPECT_TRUE(is_clear(terrain, walker.player.position));
        return walker.player.position.x > world_middle.x + tile_size;
    };
    for (const float run_up : {0.0F, 20.0F, 50.0F}) {
        EXPECT_TRUE(dodge_across(Tile::pit, 1, run_up));
        EXPECT_TRUE(dodge_across(Tile::pool, 1, run_up));
        EXPECT_FALSE(dodge_across(Tile::pit, 3, run_up));
        EXPECT_FALSE(dodge_across(Tile::fence, 1, run_up));
    }
    EXPECT_FALSE(dodge_across(Tile::pit, 1, 75));
}

} // namespace
} // namespace buckshot
