#pragma once

#include "client/render/terrain/terrain_floor.hpp"
#include "client/render/terrain/tile_sprites.hpp"

namespace buckshot::render {

/// What a frame's changes to the terrain affect. A crack affects none of these.
struct TerrainChanges {
    bool tiles = false; ///< Some tile has become another.
    bool trees = false; ///< A trunk has come or gone, or a keg, which a tree must not hide.
    bool grass = false;
};

/// Draws a level, except for its trees. It keeps a copy of the terrain, which it compares with the view's to
/// find what has changed, and which it can still draw once the view has moved on to the next level.
///
/// Walls and other joined tiles are drawn before everything that stands, so that nothing beside or on top of
/// one is cut off by it. Only their northern lip is drawn again, in depth order.
class TerrainRenderer {
public:
    /// `bare_floor` is the floor of the whole world without any terrain. It must outlive this.
    explicit TerrainRenderer(const Bitmap& bare_floor) : floor_(bare_floor) {}

    /// The view must have terrain.
    TerrainChanges update(const RenderContext& context);
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }

    /// Covers the part of `target` that is inside the world.
    void draw_floor(Bitmap& target) { floor_.draw(target, terrain_); }
    /// Draws glints on the water, and ripples round the feet of whatever wades in it.
    void draw_water(Bitmap& target, const RenderContext& context) const;
    /// Lights the floor round fires and lit kegs.
    void draw_firelight(Bitmap& target) const;
    /// Draws the part of a tile that is over the floor, and under everything that stands.
    void draw_low(Bitmap& target, TilePos pos, const RenderContext& context) const;

    /// The tiles that have a part to draw in depth order.
    [[nodiscard]] std::span<const TilePos> standing() const { return standing_; }
    void draw_standing(Bitmap& target, TilePos pos, const RenderContext& context) const;

private:
    void find_winding_up(const RenderContext& context);
    void list_standing();

    Terrain terrain_;
    TerrainFloor floor_;
    TileSprites sprites_;
    std::vector<TilePos> standing_;
    /// Where a chess piece is about to move. Its entity is drawn there instead of its tile.
    std::bitset<tile_count> winding_up_;
};

} // namespace buckshot::render
