// Flow-field pathfinding. One search from the goals gives every tile the cost of its cheapest path to the
// nearest goal, and the first step of that path. Any number of walkers then find their way by looking up the
// tile that they stand on.
//
// The search is Dijkstra's, with a bucket queue, over the eight neighbours of each tile. A diagonal step is
// allowed only if both tiles beside it are unblocked, so no path cuts a corner.
//
// Cost: a build visits each of the 3,025 tiles once, and allocates only the first time.

#pragma once

#include "common/game/terrain/terrain.hpp"

#include <span>

namespace buckshot {

/// The cost of crossing each tile, where open ground costs `open_tile_cost`. 0 is impassable.
using TileCosts = EnumArray<Tile, std::uint8_t>;
inline constexpr std::uint8_t open_tile_cost = 2;
inline constexpr std::uint8_t max_tile_cost = 36;

/// Costs for one kind of walker. Slow ground costs as much more as it takes longer.
struct GroundCosts {
    std::uint8_t breakable = 0;
    std::uint8_t solid = 0; ///< Also for kegs.
    std::uint8_t gap = 0;

    [[nodiscard]] TileCosts by_tile() const;
};

class FlowField {
public:
    static constexpr std::uint16_t unreachable = UINT16_MAX;
    /// What one step across open ground adds to a path's cost, straight and diagonally.
    static constexpr int straight_cost = 5 * open_tile_cost;
    static constexpr int diagonal_cost = 7 * open_tile_cost;

    void build(const Terrain& terrain, const TileCosts& costs, std::span<const Vec2> goals);

    [[nodiscard]] bool empty() const { return costs_.empty(); }
    /// The field must have been built, and `pos` be in the grid.
    [[nodiscard]] std::uint16_t cost(TilePos pos) const { return cost(pos.index()); }
    [[nodiscard]] std::uint16_t cost(TileIndex index) const { return costs_[index]; }
    /// The next tile on the way to a goal. It is `pos` itself at a goal, or if there is no way.
    [[nodiscard]] TilePos next(TilePos pos) const { return TilePos::of(next(pos.index())); }
    [[nodiscard]] TileIndex next(TileIndex index) const { return next_[index]; }

    void hash(auto& hasher) const { hasher(costs_, next_); }
    bool operator==(const FlowField&) const = default;

private:
    std::vector<std::uint16_t> costs_;
    std::vector<TileIndex> next_;
};

} // namespace buckshot
