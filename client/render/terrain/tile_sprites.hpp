#pragma once

#include "client/gfx/sprite_sheet.hpp"
#include "client/render/core/render_context.hpp"
#include "client/render/terrain/tile_pixels.hpp"

namespace buckshot::render {

/// How a tile is drawn, apart from the floor under it.
enum class TileShape : std::uint8_t {
    flat,   ///< It has no sprite here. That includes a trunk, which is one of the landscape's trees.
    joined, ///< It is low, and joins up with neighbours of its kind.
    lone,   ///< It stands by itself.
    cloud,
};

TileShape shape_of(Tile tile);

/// Chooses the sprites of tiles. Each goes on its tile's centre. A sheet is loaded when it is first needed.
class TileSprites {
public:
    /// The tile at `pos` must not be flat.
    [[nodiscard]] const Bitmap& sprite(const Terrain& terrain, TilePos pos,
                                       const RenderContext& context) const;

private:
    mutable std::array<std::optional<SpriteSheet>, enum_count<Tile>> sheets_;
};

} // namespace buckshot::render
