#include "common/game/terrain/flow_field.hpp"
#include "tests/common/terrain/built_terrain.hpp"

namespace buckshot {
namespace {

FlowField field_to_middle(const Terrain& terrain, GroundCosts costs = {}) {
    FlowField field;
    field.build(terrain, costs.by_tile(), std::array{world_middle});
    return field;
}

/// The offsets from the middle of the tiles on the path from the tile at `offset`.
std::vector<TilePos> path_from(const FlowField& field, TilePos offset) {
    std::vector<TilePos> path;
    for (TilePos pos = middle_tile + offset; field.next(pos) != pos; pos = field.next(pos)) {
        path.push_back(field.next(pos) - middle_tile);
    }
    return path;
}

TEST(FlowField, CostsTheOctileDistanceOnOpenGround) {
    const FlowField field = field_to_middle(terrain_with({}));
    whole_grid.for_each([&](TilePos pos) {
        const int across = std::abs(pos.x - middle_tile.x);
        const int down = std::abs(pos.y - middle_tile.y);
        ASSERT_EQ(field.cost(pos), std::min(across, down) * FlowField::diagonal_cost +
                                       std::abs(across - down) * FlowField::straight_cost);
    });
}

TEST(FlowField, LeadsThroughAGapWithoutCuttingItsCorners) {
    const Terrain terrain = terrain_with({{Tile::wall, {2, -27}, {2, 27}}, {Tile::grass, {2, 3}}});
    const std::vector<TilePos> path = path_from(field_to_middle(terrain), {3, 0});
    ASSERT_EQ(path.size(), 8U);
    EXPECT_EQ(std::vector(path.begin() + 2, path.begin() + 5),
              (std::vector<TilePos>{{3, 3}, {2, 3}, {1, 3}}));
    EXPECT_EQ(path.back(), TilePos{});
}

TEST(FlowField, CrossesAWallOnlyIfItMayAndTheWayRoundIsLonger) {
    const auto crosses = [](int half_length) {
        const Terrain terrain = terrain_with({{Tile::wall, {2, -half_length}, {2, half_length}}});
        return path_from(field_to_middle(terrain, {.solid = 22}), {4, 0}).size() == 4;
    };
    EXPECT_FALSE(crosses(3));
    EXPECT_TRUE(crosses(9));

    const FlowField shut_out = field_to_middle(terrain_with({{Tile::pit, {2, -27}, {2, 27}}}), {.solid = 22});
    EXPECT_EQ(shut_out.cost(middle_tile + TilePos{4, 0}), FlowField::unreachable);
    EXPECT_TRUE(path_from(shut_out, {4, 0}).empty());
}

TEST(FlowField, PrefersABoardwalkToWading) {
    const Terrain terrain = terrain_with({{Tile::water, {1, -5}, {8, 5}}, {Tile::boardwalk, {1, 1}, {8, 1}}});
    EXPECT_EQ(path_from(field_to_middle(terrain), {9, 0}).at(4).y, 1);
}

TEST(FlowField, LeadsToTheNearestGoalAndNowhereWithoutOne) {
    const Terrain terrain = terrain_with({});
    FlowField field;
    field.build(terrain, GroundCosts{}.by_tile(),
                std::array{world_middle, world_middle, world_middle + Vec2{400, 0}});
    EXPECT_EQ(path_from(field, {4, 0}).back(), (TilePos{0, 0}));
    EXPECT_EQ(path_from(field, {6, 0}).back(), (TilePos{10, 0}));
    field.build(terrain, GroundCosts{}.by_tile(), {});
    EXPECT_TRUE(path_from(field, {4, 0}).empty());
}

} // namespace
} // namespace buckshot
