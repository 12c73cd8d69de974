// Where tiles lie on the grid of art pixels.

#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "common/game/terrain/tile_grid.hpp"
#include "common/math/random.hpp"

namespace buckshot::render {

/// A tile's side, in art pixels.
inline constexpr int tile_pixels = static_cast<int>(tile_size / units_per_pixel);

constexpr Rect pixels_of(TilePos pos) {
    return {pos.x * tile_pixels, pos.y * tile_pixels, tile_pixels, tile_pixels};
}

/// The tiles that `area` touches. They may lie outside the grid.
constexpr TileRect tiles_under(Rect area) {
    const auto step = [](int pixel) { return floor_div(pixel, tile_pixels); };
    return {{step(area.x), step(area.y)}, {step(area.right() - 1), step(area.bottom() - 1)}};
}

/// Random bits that are always the same for a tile, to choose among its sprites.
constexpr std::uint32_t variety_of(TilePos pos) {
    return static_cast<std::uint32_t>(mix(0x711E, pos.index()));
}

} // namespace buckshot::render
