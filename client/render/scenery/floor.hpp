#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/render/scenery/prop_placement.hpp"

namespace buckshot::render {

/// Paints the floor of the whole world, including its flat decorations.
Bitmap paint_floor(const Biome& biome, const PropPlacement& placement, Seed seed);

/// Paints the shadow of the barrier that stands where the world ends.
void paint_border(Bitmap& floor);

} // namespace buckshot::render
