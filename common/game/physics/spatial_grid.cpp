#include "common/game/physics/spatial_grid.hpp"

#include <numeric>

namespace buckshot {

void SpatialGrid::clear(std::size_t count) {
    starts_.assign(side * side + 1, 0);
    cells_.resize(count);
    ids_.resize(count + padding);
    xs_.resize(count + padding);
    ys_.resize(count + padding);
    radii_.resize(count + padding);
    solid_radii_.resize(count + padding);
}

void SpatialGrid::sort_by_cell() {
    for (const std::uint16_t cell : cells_) {
        ++starts_[cell];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t i = cells_.size(); i-- > 0;) {
        ids_[--starts_[cells_[i]]] = static_cast<EntityId>(i);
    }
}

} // namespace buckshot
