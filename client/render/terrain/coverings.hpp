// The flat coverings of a level's floor, and their shapes.

#pragma once

#include "client/render/terrain/tile_pixels.hpp"
#include "common/game/terrain/terrain.hpp"

namespace buckshot::render {

/// A tile may have several coverings. They are painted in this order, which is also that of the rows of the
/// sheet `terrain/floors`.
enum class Covering : std::uint8_t {
    road,
    flagstone,
    chessboard,
    earth, ///< Fills what was a pit or a pool.
    mud,
    snow,
    water,
    ice,
    pool,
    pit,
    boardwalk,
    scorch,
    scum,   ///< Lies under marsh gas.
    shadow, ///< Lies under whatever stands.
    count,
};

/// Says which coverings each tile has.
class CoveringMap {
public:
    /// Works out the coverings of one tile, which must be in the grid.
    void refresh(const Terrain& terrain, TilePos pos);

    /// Outside the grid this gives the nearest tile's, so that a road runs on to the world's edge.
    [[nodiscard]] bool has(TilePos pos, Covering covering) const {
        const TilePos nearest{std::clamp(pos.x, 0, tiles_per_side - 1),
                              std::clamp(pos.y, 0, tiles_per_side - 1)};
        return (bits_[nearest.index()] & bit(covering)) != 0;
    }
    /// Whether the tile, or one of the eight round it, has the covering.
    [[nodiscard]] bool is_near(TilePos pos, Covering covering) const;
    /// How many pixels `at` is inside the covering's edge, whose corners are rounded by `radius`. It is
    /// negative outside, and means little beyond half a tile.
    [[nodiscard]] float depth(Point at, Covering covering, float radius) const;

    static constexpr unsigned bit(Covering covering) { return 1U << static_cast<unsigned>(covering); }

private:
    std::vector<unsigned> bits_ = std::vector<unsigned>(tile_count);
};

} // namespace buckshot::render
