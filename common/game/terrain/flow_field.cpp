#include "common/game/terrain/flow_field.hpp"

#include "common/base/assert.hpp"

#include <numeric>
#include <tuple>
#include <utility>

namespace buckshot {
namespace {

constexpr int step_cost(int tile_cost, bool diagonal) {
    return tile_cost * ((diagonal ? FlowField::diagonal_cost : FlowField::straight_cost) / open_tile_cost);
}

/// A priority queue for costs that never fall, and that differ by less than the number of buckets.
class BucketQueue {
public:
    static constexpr std::size_t bucket_count = 256;

    [[nodiscard]] bool empty() const { return size_ == 0; }
    /// The cost of the tile that was last popped.
    [[nodiscard]] int cost() const { return static_cast<int>(cost_); }

    void push(TileIndex index, int cost) {
        std::uint16_t& head = heads_[static_cast<std::size_t>(cost) % bucket_count];
        entries_[++last_entry_] = {index, head};
        head = last_entry_;
        ++size_;
    }

    TileIndex pop() {
        while (heads_[cost_ % bucket_count] == 0) {
            ++cost_;
        }
        std::uint16_t& head = heads_[cost_ % bucket_count];
        const Entry entry = entries_[head];
        head = entry.next;
        --size_;
        return entry.index;
    }

private:
    struct Entry {
        TileIndex index = 0;
        std::uint16_t next = 0; ///< 0 ends a bucket's list.
    };

    /// A step costs the same from any side, so a tile is pushed at most twice: diagonally, then straight.
    std::array<Entry, 2 * tile_count + 1> entries_;
    std::array<std::uint16_t, bucket_count> heads_{};
    std::uint16_t last_entry_ = 0;
    std::size_t size_ = 0;
    std::size_t cost_ = 0;
};

static_assert(step_cost(max_tile_cost, true) < static_cast<int>(BucketQueue::bucket_count));

bool cuts_corner(const Terrain& terrain, TilePos from, TilePos to) {
    return terrain.is_near_obstacle(from) && (walls_and_gaps.has(terrain.tile({from.x, to.y})) ||
                                              walls_and_gaps.has(terrain.tile({to.x, from.y})));
}

} // namespace

TileCosts GroundCosts::by_tile() const {
    BUCKSHOT_ASSERT(std::max({breakable, solid, gap}) <= max_tile_cost);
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
    BucketQueue queue;
    for (const Vec2 goal : goals) {
        if (const TileIndex index = TilePos::at(goal).index(); std::exchange(costs_[index], 0) != 0) {
            queue.push(index, 0);
        }
    }
    const std::span<const Cell> cells = terrain.cells();
    while (!queue.empty()) {
        const TileIndex index = queue.pop();
        const int cost_here = costs_[index];
        if (cost_here != queue.cost()) {
            continue; // It has been reached more cheaply since it was pushed.
        }
        const TilePos pos = TilePos::of(index);
        const auto relax = [&](TilePos step) {
            const TilePos to = pos + step;
            if (!to.in_grid() || costs_[to.index()] <= cost_here + straight_cost) {
                return;
            }
            const bool diagonal = step.x != 0 && step.y != 0;
            const int cost = cost_here + step_cost(costs[cells[to.index()].tile], diagonal);
            if (cost > cost_here && cost < costs_[to.index()] &&
                !(diagonal && cuts_corner(terrain, pos, to))) {
                costs_[to.index()] = static_cast<std::uint16_t>(cost);
                next_[to.index()] = index;
                queue.push(to.index(), cost);
            }
        };
        std::apply([&relax](auto... steps) { (relax(steps), ...); }, all_steps);
    }
}

} // namespace buckshot
