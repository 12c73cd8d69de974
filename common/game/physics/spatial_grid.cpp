#include "common/game/physics/spatial_grid.hpp"

#include <numeric>

namespace buckshot {

void SpatialGrid::clear(std::size_t count) {
    starts_.assign(side * side + 1, 0);
    ids_.resize(count + padding);
    xs_.resize(count + padding);
    ys_.resize(count + padding);
    radii_.resize(count + padding);
    solid_radii_.resize(count + padding);
    largest_radius_ = 0;
}

void SpatialGrid::accumulate_counts() {
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

} // namespace buckshot
