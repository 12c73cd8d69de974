#pragma once

#include "client/render/scenery/biome.hpp"
#include "common/game/terrain/plants.hpp"

namespace buckshot::render {

/// The y coordinate of the road's centre line.
inline constexpr float road_y = tuning::carriage_position.y;

/// The positions of a biome's props, for one seed.
struct PropPlacement {
    std::vector<Plant> features;
    std::vector<Plant> trees;
    std::vector<Plant> landmarks;
    std::vector<Plant> grass;
};

PropPlacement place_props(const Biome& biome, Seed seed);

} // namespace buckshot::render
