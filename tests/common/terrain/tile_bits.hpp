#pragma once

#include "common/game/terrain/layouts/level_builder.hpp"

#include <bit>

namespace buckshot {

/// A set of tiles with one word for each row, so that a flood fill is quick enough for thousands of levels.
struct TileBits {
    std::array<std::uint64_t, tiles_per_side> rows{};

    static TileBits without(const Terrain& terrain, Obstacles obstacles) {
        std::array<std::uint64_t, enum_count<Tile>> table{};
        for (const Tile tile : enum_values<Tile>()) {
            table.at(static_cast<std::size_t>(tile)) = obstacles.has(tile) ? 0 : 1;
        }
        const std::uint64_t* const bit_of = table.data();
        const Cell* cell = terrain.cells().data();
        TileBits set;
        for (std::uint64_t& row : set.rows) {
            for (int x = 0; x < tiles_per_side; ++x) {
                row |= bit_of[static_cast<int>((cell++)->tile)] << x;
            }
        }
        return set;
    }

    [[nodiscard]] bool has(TilePos pos) const { return pos.in_grid() && (rows[pos.y] >> pos.x & 1U) != 0; }
    void remove(TilePos pos) { rows[pos.y] &= ~(std::uint64_t{1} << pos.x); }

    [[nodiscard]] int size() const {
        int count = 0;
        for (const std::uint64_t row : rows) {
            count += std::popcount(row);
        }
        return count;
    }

    /// The north-west tile of each square of two by two that is in the set.
    [[nodiscard]] TileBits squares() const {
        TileBits set;
        for (std::size_t y = 0; y + 1 < rows.size(); ++y) {
            const std::uint64_t both = rows[y] & rows[y + 1];
            set.rows[y] = both & both >> 1U;
        }
        return set;
    }

    /// The tiles of the squares that `squares` names.
    [[nodiscard]] TileBits tiles_of_squares() const {
        TileBits set;
        for (std::size_t y = 0; y < rows.size(); ++y) {
            const std::uint64_t either = rows[y] | (y > 0 ? rows[y - 1] : 0);
            set.rows[y] = either | either << 1U;
        }
        return set;
    }

    /// The part of the set that connects to `start`.
    [[nodiscard]] TileBits connected(TilePos start = middle_tile) const {
        TileBits set;
        std::uint64_t* const reached = set.rows.data();
        const std::uint64_t* const open = rows.data();
        reached[start.y] = std::uint64_t{1} << start.x;
        for (bool grew = true; grew;) {
            grew = false;
            for (int step = 1 - tiles_per_side; step < tiles_per_side; ++step) {
                const int y = step < 0 ? -step : step;
                std::uint64_t row =
                    reached[y] | (y > 0 ? reached[y - 1] : 0) | (y + 1 < tiles_per_side ? reached[y + 1] : 0);
                for (row &= open[y]; row != reached[y]; row = (row | row << 1U | row >> 1U) & open[y]) {
                    reached[y] = row;
                    grew = true;
                }
            }
        }
        return set;
    }

    bool operator==(const TileBits&) const = default;
};

} // namespace buckshot
