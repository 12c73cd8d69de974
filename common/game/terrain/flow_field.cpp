#include "common/game/terrain/flow_field.hpp"

#include <bit>
#include <numeric>
#include <utility>

namespace buckshot {
namespace {

/// A first-in, first-out queue that holds each tile at most once.
class TileQueue {
public:
    [[nodiscard]] bool empty() const { return popped_ == pushed_; }

    void push(TileIndex index) {
        if (!std::exchange(queued_[index], true)) {
            ring_[pushed_++ % ring_.size()] = index;
        }
    }
    TileIndex pop() {
        const TileIndex index = ring_[popped_++ % ring_.size()];
        queued_[index] = false;
        return index;
    }

private:
    std::array<TileIndex, std::bit_ceil(tile_count)> ring_{};
    std::array<bool, tile_count> queued_{};
    std::size_t pushed_ = 0;
    std::size_t popped_ = 0;
};

bool cuts_corner(const Terrain& terrain, TilePos from, TilePos to) {
    return terrain.is_near_obstacle(from) && (walls_and_gaps.has(terrain.tile({from.x, to.y})) ||
                                              walls_and_gaps.has(terrain.tile({to.x, from.y})));
}

} // namespace

TileCosts GroundCosts::by_tile() const {
    TileCosts costs;
    for (const TileDef& row : tile_defs) {
        switch (row.ground) {
        case Ground::breakable: costs[row.tile] = breakable; break;
        case Ground::solid:
        case Ground::keg: costs[row.tile] = solid; break;
        case Ground::gap: costs[row.tile] = gap; break;
        case Ground::slow: costs[row.tile] = open_tile_cost + 1; break;
        default: costs[row.tile] = open_tile_cost; break;
        }
    }
    return costs;
}

void FlowField::build(const Terrain& terrain, const TileCosts& costs, std::span<const Vec2> goals) {
    costs_.assign(tile_count, unreachable);
    next_.resize(tile_count);
    std::iota(next_.begin(), next_.end(), TileIndex{0});
    TileQueue queue;
    for (const Vec2 goal : goals) {
        costs_[TilePos::at(goal).index()] = 0;
        queue.push(TilePos::at(goal).index());
    }
    const std::span<const Cell> cells = terrain.cells();
    while (!queue.empty()) {
        const TileIndex index = queue.pop();
        const TilePos pos = TilePos::of(index);
        for (const TilePos step : all_steps) {
            const TilePos neighbour = pos + step;
            const int tile_cost = neighbour.in_grid() ? costs[cells[neighbour.index()].tile] : 0;
            const bool diagonal = step.x != 0 && step.y != 0;
            const int cost =
                costs_[index] + tile_cost * (diagonal ? diagonal_cost : straight_cost) / open_tile_cost;
            if (tile_cost != 0 && cost < costs_[neighbour.index()] &&
                !(diagonal && cuts_corner(terrain, pos, neighbour))) {
                costs_[neighbour.index()] = static_cast<std::uint16_t>(cost);
                next_[neighbour.index()] = index;
                queue.push(neighbour.index());
            }
        }
    }
}

} // namespace buckshot
