#pragma once

#include "client/render/terrain/tile_pixels.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// Draws something that stands on a tile-sized footprint whose centre is `at`. The part above the footprint
/// turns see-through while a player is behind it, and monsters' eyes show through it.
void draw_tall_sprite(Bitmap& target, const Bitmap& sprite, Point at, const View& view);

} // namespace buckshot::render
