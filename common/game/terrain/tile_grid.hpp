// The grid of square tiles that covers the world.

#pragma once

#include "common/game/defs/tuning.hpp"

#include <array>

namespace buckshot {

inline constexpr float tile_size = 40;
inline constexpr int tiles_per_side = static_cast<int>(tuning::world_size / tile_size);
inline constexpr std::size_t tile_count = std::size_t{tiles_per_side} * tiles_per_side;

/// A tile's place in row-major order.
using TileIndex = std::uint16_t;

/// A tile's column and row, or an offset between two tiles. It may lie outside the grid.
struct TilePos {
    int x = 0;
    int y = 0;

    /// The tile that holds `position`, or the nearest one if that is outside the world.
    static constexpr TilePos at(Vec2 position) {
        return {std::clamp(static_cast<int>(position.x * (1 / tile_size)), 0, tiles_per_side - 1),
                std::clamp(static_cast<int>(position.y * (1 / tile_size)), 0, tiles_per_side - 1)};
    }
    static constexpr TilePos of(std::size_t index) {
        return {static_cast<int>(index % tiles_per_side), static_cast<int>(index / tiles_per_side)};
    }

    [[nodiscard]] constexpr bool in_grid() const {
        return x >= 0 && x < tiles_per_side && y >= 0 && y < tiles_per_side;
    }
    /// Only for a tile that is in the grid.
    [[nodiscard]] constexpr TileIndex index() const { return static_cast<TileIndex>(y * tiles_per_side + x); }
    [[nodiscard]] constexpr Vec2 centre() const {
        return Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * tile_size;
    }

    constexpr TilePos operator+(TilePos other) const { return {x + other.x, y + other.y}; }
    constexpr TilePos operator-(TilePos other) const { return {x - other.x, y - other.y}; }
    constexpr TilePos operator*(int factor) const { return {x * factor, y * factor}; }
    constexpr bool operator==(const TilePos&) const = default;
};

/// The offsets to the tiles that share a side, and to those and the four that share only a corner.
inline constexpr std::array<TilePos, 4> side_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
inline constexpr std::array<TilePos, 8> all_steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// A rectangle of tiles, including both corners.
struct TileRect {
    TilePos min;
    TilePos max;

    /// The tiles that the square round a circle touches.
    static constexpr TileRect around(Vec2 centre, float radius) {
        return {TilePos::at(centre - Vec2{radius, radius}), TilePos::at(centre + Vec2{radius, radius})};
    }
    static constexpr TileRect of(TilePos only) { return {only, only}; }

    [[nodiscard]] constexpr TileRect expanded(int by) const {
        return {min - TilePos{by, by}, max + TilePos{by, by}};
    }
    [[nodiscard]] constexpr bool contains(TilePos pos) const {
        return pos.x >= min.x && pos.x <= max.x && pos.y >= min.y && pos.y <= max.y;
    }

    /// Calls `visit(pos)` for each tile that is also in the grid, in row-major order.
    template <typename Visit>
    constexpr void for_each(Visit visit) const {
        for (int y = std::max(min.y, 0); y <= std::min(max.y, tiles_per_side - 1); ++y) {
            for (int x = std::max(min.x, 0); x <= std::min(max.x, tiles_per_side - 1); ++x) {
                visit(TilePos{x, y});
            }
        }
    }
};

inline constexpr TileRect whole_grid{{0, 0}, {tiles_per_side - 1, tiles_per_side - 1}};

} // namespace buckshot
