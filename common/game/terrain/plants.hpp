#pragma once

#include "common/math/random.hpp"
#include "common/math/vec2.hpp"

#include <vector>

namespace buckshot {

struct Plant {
    Vec2 position;             ///< Where the plant meets the ground.
    std::uint32_t variety = 0; ///< Random bits that choose the plant's shape and sway.

    bool operator==(const Plant&) const = default;
};

/// The scenery of a mode with open ground, each list sorted from north to south. Nothing collides with it.
struct Forest {
    std::vector<Plant> trees;
    std::vector<Plant> grass;

    bool operator==(const Forest&) const = default;
};

Forest generate_forest(Seed seed);

} // namespace buckshot
