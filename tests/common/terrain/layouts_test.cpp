#include "common/game/terrain/layouts/generate_level.hpp"
#include "tests/common/terrain/built_terrain.hpp"
#include "tests/common/terrain/tile_bits.hpp"
#include "tests/common/terrain/walker.hpp"

namespace buckshot {
namespace {

/// The row or column of at most four open tiles that runs from one obstacle to another, if `first` starts
/// one.
std::optional<TileRect> doorway_at(const TileBits& open, TilePos first, TilePos step) {
    if (!open.has(first) || open.has(first - step)) {
        return std::nullopt;
    }
    for (int width = 1; width <= 4; ++width) {
        if (!open.has(first + step * width)) {
            return TileRect{first, first + step * (width - 1)};
        }
    }
    return std::nullopt;
}

/// The most tiles that shutting one doorway cuts off, of the doorways that start on row `y`.
int largest_dead_end(const TileBits& open, int y) {
    int largest = 0;
    for (int x = 0; x < tiles_per_side; ++x) {
        for (const TilePos step : {TilePos{1, 0}, TilePos{0, 1}}) {
            if (const std::optional<TileRect> doorway = doorway_at(open, {x, y}, step)) {
                TileBits shut = open;
                doorway->for_each([&shut](TilePos pos) { shut.remove(pos); });
                largest = std::max(largest, shut.size() - shut.connected().size());
            }
        }
    }
    return largest;
}

void check_shape(const Terrain& terrain, Seed seed) {
    constexpr Obstacles permanent{Obstacles::bit(Ground::solid) | Obstacles::bit(Ground::gap)};
    constexpr int largest_nook = 12;
    ASSERT_EQ(terrain.cells().size(), tile_count);
    const TileBits open = TileBits::without(terrain, walls_and_gaps);
    EXPECT_TRUE(open.squares().connected().tiles_of_squares() == open)
        << "ways two tiles wide lead everywhere";
    EXPECT_GE(3 * open.size(), 2 * static_cast<int>(tile_count));
    start_area.for_each([&](TilePos pos) { EXPECT_TRUE(open.has(pos)); });
    const TileBits breakable_or_open = TileBits::without(terrain, permanent);
    EXPECT_TRUE(breakable_or_open.connected() == breakable_or_open) << "nothing breakable is walled in";
    // Each seed tries one row, since a flood for every doorway of every level would take too long.
    EXPECT_LE(largest_dead_end(open, static_cast<int>(seed % tiles_per_side)), largest_nook);
}

/// Whether a player at rest could go on along `dir` after a short step to one side.
bool has_way_round(const Terrain& terrain, Vec2 position, Vec2 dir) {
    for (const Vec2 side : {perpendicular(dir), -perpendicular(dir)}) {
        for (int i = 0; i <= 3; ++i) {
            const Vec2 aside = position + side * (8 * static_cast<float>(i));
            if (!player_bounds.contains(aside) || !is_clear(terrain, aside)) {
                break;
            }
            if (player_bounds.contains(aside + dir * 8) && is_clear(terrain, aside + dir * 8)) {
                return true;
            }
        }
    }
    return false;
}

/// Walks a player into an obstacle, half of the time exactly in line with its middle. They may stop only
/// where there is no way round. Returns whether they did stop.
bool check_walk_into_obstacle(const Terrain& terrain, Random& random) {
    const TilePos step = all_steps.at(random.next_int(all_steps.size()));
    TilePos obstacle;
    do {
        obstacle = TilePos::of(random.next_int(tile_count));
    } while (!walls_and_gaps.has(terrain.tile(obstacle)) || !(obstacle - step).in_grid() ||
             walls_and_gaps.has(terrain.tile(obstacle - step)));
    const Vec2 offset = random.chance(0.5F) ? Vec2{} : Vec2{random.range(-6, 6), random.range(-6, 6)};
    Walker walker{terrain, unit_of(step), {(obstacle - step).centre() + offset}};
    walker.run(14);
    const bool stopped = length(walker.run(2)) < 0.2F * player_step;
    const Vec2 position = walker.player.position;
    EXPECT_TRUE(is_clear(terrain, position));
    EXPECT_FALSE(stopped && has_way_round(terrain, position, walker.held))
        << "at " << position.x << ", " << position.y << " holding " << step.x << ", " << step.y;
    return stopped;
}

Seed add_to_checksum(Seed checksum, const Level& level) {
    for (const Tile *tile = level.tiles.data(), *end = tile + tile_count; tile != end; ++tile) {
        checksum = checksum * 1'000'003 + static_cast<Seed>(*tile);
    }
    return checksum;
}

class EveryLevel : public testing::TestWithParam<Layout> {};
INSTANTIATE_TEST_SUITE_P(Layouts, EveryLevel, every_layout);

/// One test has all of the properties, since generating the levels takes most of the time.
TEST_P(EveryLevel, IsTheSameEverywhereIsConnectedAndOpenAndSnagsNobody) {
    // Clients and saves hold only a level's seed and its changes, so a change to these is a change of
    // protocol.
    constexpr EnumArray<Layout, Seed> checksums{{0, 8364809702497644221U, 5181768496245394047U,
                                                 15396265151472396065U, 10759106185985220161U,
                                                 16153796954665406632U, 5303888894127450295U}};
    Seed checksum = 0;
    int stops = 0;
    for (Seed seed = 1; seed <= 1000 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Terrain terrain;
        terrain.load(generate_level(GetParam(), seed), 0);
        checksum = add_to_checksum(checksum, terrain.level());
        check_shape(terrain, seed);
        Random random{seed};
        for (int walk = 0; walk < 4; ++walk) {
            stops += check_walk_into_obstacle(terrain, random) ? 1 : 0;
        }
    }
    EXPECT_GT(stops, 50);
    EXPECT_EQ(checksum, checksums[GetParam()]);
}

TEST(Levels, EachLayoutHasWhatItsDangerNeeds) {
    const std::vector<std::pair<Layout, std::vector<Tile>>> needs{
        {Layout::road, {Tile::road, Tile::fence, Tile::wreck, Tile::keg}},
        {Layout::abbey, {Tile::wall, Tile::bell, Tile::keg}},
        {Layout::mire, {Tile::pool, Tile::water, Tile::boardwalk, Tile::gas}},
        {Layout::orchard, {Tile::pit, Tile::bones, Tile::keg}},
        {Layout::garden, {Tile::hedge, Tile::rook, Tile::knight, Tile::bishop}},
        {Layout::horde, {Tile::trunk, Tile::bramble, Tile::keg}}};
    for (const auto& [layout, tiles] : needs) {
        for (Seed seed = 1; seed <= 20; ++seed) {
            const Level level = generate_level(layout, seed);
            for (const Tile tile : tiles) {
                EXPECT_NE(std::ranges::find(level.tiles, tile), level.tiles.end())
                    << def(tile).id << ", seed " << seed;
            }
        }
    }
    EXPECT_EQ(generate_level(Layout::none, 1), Level{});
}

} // namespace
} // namespace buckshot
