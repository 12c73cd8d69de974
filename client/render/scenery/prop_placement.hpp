#pragma once

#include "client/render/scenery/biome.hpp"
#include "common/game/terrain/plants.hpp"

namespace buckshot::render {

/// The positions of a biome's grass, and of the trees that it has on open ground.
Forest place_props(const Biome& biome, Seed seed);

} // namespace buckshot::render
