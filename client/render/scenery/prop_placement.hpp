#pragma once

#include "client/render/scenery/biome.hpp"
#include "common/game/physics/level.hpp"

namespace buckshot::render {

/// The middle of the road, from north to south.
inline constexpr float road_y = tuning::carriage_position.y;

/// Where everything in a landscape is, for one seed.
struct PropPlacement {
    std::vector<Plant> features;
    std::vector<Plant> trees;
    std::vector<Plant> landmarks;
    std::vector<Plant> grass;
};

PropPlacement place_props(const Biome& biome, Seed seed);

} // namespace buckshot::render
