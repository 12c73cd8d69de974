#pragma once

#include "common/game/state/entities.hpp"

namespace buckshot::sim {

/// The mean velocity of the entities in each cell of a coarse grid.
class VelocityField {
public:
    explicit VelocityField(const Entities& entities) {
        for (std::size_t i = 0; i < entities.size(); ++i) {
            Cell& cell = cells_[index_of(entities.position[i])];
            cell.sum += entities.velocity[i];
            ++cell.count;
        }
    }

    [[nodiscard]] Vec2 at(Vec2 position) const {
        const Cell& cell = cells_[index_of(tuning::world.clamp(position))];
        return cell.sum / std::max(cell.count, 1.0F);
    }

private:
    static constexpr float cell_size = 48;
    static constexpr int side = static_cast<int>(tuning::world_size / cell_size) + 1;

    struct Cell {
        Vec2 sum;
        float count = 0;
    };

    static std::size_t index_of(Vec2 position) {
        const Vec2 cell = position * (1 / cell_size);
        const int index = static_cast<int>(cell.y) * side + static_cast<int>(cell.x);
        return static_cast<std::size_t>(index);
    }

    std::array<Cell, std::size_t{side} * side> cells_{};
};

} // namespace buckshot::sim
