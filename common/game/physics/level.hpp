#pragma once

#include "common/math/random.hpp"
#include "common/math/vec2.hpp"

#include <vector>

namespace buckshot {

struct Plant {
    Vec2 position;             ///< Where it meets the ground.
    std::uint32_t variety = 0; ///< Random bits, from which to choose its shape and sway.

    bool operator==(const Plant&) const = default;
};

/// A run's scenery, each list from north to south. Nothing collides with it.
struct Forest {
    std::vector<Plant> trees;
    std::vector<Plant> grass;

    bool operator==(const Forest&) const = default;
};

Forest generate_forest(Seed seed);

} // namespace buckshot
