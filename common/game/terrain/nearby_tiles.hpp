#pragma once

#include "common/game/terrain/tile_grid.hpp"

#include <bit>

namespace buckshot {

/// A set of tiles in the 3 by 3 block round one tile, as a bit for each in row-major order.
struct NearbyTiles {
    std::uint16_t bits = 0;

    /// Each coordinate of `offset` is from -1 to 1.
    static constexpr NearbyTiles of(TilePos offset) {
        return {static_cast<std::uint16_t>(1 << (3 * offset.y + offset.x + 4))};
    }
    /// The tiles that the square round a circle touches, and any between them and `middle`.
    static constexpr NearbyTiles under(TilePos middle, Vec2 centre, float radius) {
        const Vec2 offset = centre - middle.centre();
        const float inside = tile_size / 2 - radius;
        const unsigned columns =
            static_cast<unsigned>(offset.x < -inside) | 2U | static_cast<unsigned>(offset.x > inside) << 2U;
        const unsigned rows =
            static_cast<unsigned>(offset.y < -inside) | 8U | static_cast<unsigned>(offset.y > inside) << 6U;
        return {static_cast<std::uint16_t>(columns * rows)};
    }

    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    [[nodiscard]] constexpr bool has(TilePos offset) const { return !(*this & of(offset)).empty(); }
    constexpr void flip(TilePos offset) { bits ^= of(offset).bits; }
    /// Calls `visit(offset)` for each tile, in row-major order.
    template <typename Visit>
    constexpr void for_each(Visit visit) const {
        for (unsigned left = bits; left != 0; left &= left - 1) {
            const auto place = static_cast<unsigned>(std::countr_zero(left));
            visit(TilePos{static_cast<int>(place % 3) - 1, static_cast<int>(place / 3) - 1});
        }
    }
    constexpr NearbyTiles operator&(NearbyTiles other) const {
        return {static_cast<std::uint16_t>(bits & other.bits)};
    }
    constexpr bool operator==(const NearbyTiles&) const = default;
};

} // namespace buckshot
