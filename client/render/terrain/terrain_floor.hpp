#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/terrain/coverings.hpp"

#include <bitset>

namespace buckshot::render {

/// Paints the flat parts of a level: roads, water, pits, scorch marks, debris and shadows.
///
/// A tile is painted when it first comes into view, and again after it or a neighbour has changed. A frame in
/// which nothing has changed costs one copy.
class TerrainFloor {
public:
    /// `bare` is the floor of the whole world without any terrain. It must outlive this.
    explicit TerrainFloor(const Bitmap& bare);

    /// Must be called for each tile that has changed, and for all the tiles of a new level.
    void refresh(const Terrain& terrain, TilePos pos);
    /// Covers the part of `target` that is inside the world.
    void draw(Bitmap& target, const Terrain& terrain);
    /// Draws a bright line along whatever part of a gap's edge is on this tile.
    void outline_gap(Bitmap& target, TilePos pos) const;

private:
    void paint_tile(const Terrain& terrain, TilePos pos);
    void paint_covering(TilePos pos, Covering covering);
    /// Paints the far side of a hollow over the pixel `at`, if it shows there.
    void paint_bank(Point at, Covering covering);
    /// As `CoveringMap::depth`, for the covering's own uneven edge.
    [[nodiscard]] float depth(Point at, Covering covering) const;

    const Bitmap* bare_;
    Bitmap painted_;
    SpriteSheet textures_;
    SpriteSheet rubble_art_;
    std::vector<float> waviness_; ///< A square of smooth noise that repeats, from -1 to 1.
    CoveringMap coverings_;
    std::bitset<tile_count> stale_;
};

} // namespace buckshot::render
