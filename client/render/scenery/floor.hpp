#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/render/scenery/prop_placement.hpp"

namespace buckshot::render {

inline constexpr Color beyond_the_world = Color::hex(0x040A08);

/// The whole world's, with everything that lies on it.
Bitmap paint_floor(const Biome& biome, const PropPlacement& placement, Seed seed);

/// Darkens `floor` in steps where the world ends.
void paint_border(Bitmap& floor);

} // namespace buckshot::render
