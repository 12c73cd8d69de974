#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/render/scenery/biome.hpp"

namespace buckshot::render {

/// Paints the floor of the whole world, with its flat decorations but without terrain.
Bitmap paint_floor(const Biome& biome, Seed seed);

/// Paints the shadow of the barrier that stands where the world ends.
void paint_border(Bitmap& floor);

} // namespace buckshot::render
