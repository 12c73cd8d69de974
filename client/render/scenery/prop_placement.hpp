#pragma once

#include "client/render/scenery/biome.hpp"
#include "common/game/physics/level.hpp"

namespace buckshot::render {

/// The middle of the road, from north to south.
inline constexpr float road_y = rules::carriage_place.y;

/// Where everything in a landscape is, for one seed.
struct Plot {
    std::vector<Plant> features;
    std::vector<Plant> trees;
    std::vector<Plant> landmarks;
    std::vector<Plant> grass;
};

Plot lay_out_plot(const Landscape& landscape, Seed seed);

} // namespace buckshot::render
