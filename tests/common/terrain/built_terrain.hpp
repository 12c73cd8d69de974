#pragma once

#include "common/game/terrain/layouts/level_builder.hpp"

#include <gtest/gtest.h>

namespace buckshot {

inline constexpr Vec2 world_middle = middle_tile.centre();

inline const auto every_layout = testing::Values(Layout::road, Layout::abbey, Layout::mire, Layout::orchard,
                                                 Layout::garden, Layout::horde);

inline void PrintTo(Layout layout, std::ostream* out) {
    constexpr EnumArray<Layout, std::string_view> names{
        {"none", "road", "abbey", "mire", "orchard", "garden", "horde"}};
    *out << names[layout];
}

/// A rectangle of one tile, between two offsets from the middle of the world.
struct TileBlock {
    Tile tile = Tile::grass;
    TilePos first;
    TilePos last = first;
};

/// Grass, with each block laid over those before it.
inline Terrain terrain_with(std::initializer_list<TileBlock> blocks) {
    Level level{Layout::horde, std::vector(tile_count, Tile::grass)};
    for (const TileBlock& block : blocks) {
        TileRect{middle_tile + block.first, middle_tile + block.last}.for_each(
            [&](TilePos pos) { level.tiles[pos.index()] = block.tile; });
    }
    Terrain terrain;
    terrain.load(std::move(level), 0);
    return terrain;
}

} // namespace buckshot
