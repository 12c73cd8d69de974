// A "block" here is a square of two by two tiles, named by its north-west tile. Blocks that hold no obstacle
// and overlap one another form the ways that are two tiles wide.

#include "common/game/terrain/layouts/connect.hpp"

namespace buckshot {
namespace {

using TileSet = std::array<bool, tile_count>;

constexpr TileRect block_at(TilePos pos) {
    return {pos, pos + TilePos{1, 1}};
}

bool is_open_block(const LevelBuilder& level, TilePos pos) {
    const auto is_open = [&](TilePos offset) { return !walls_and_gaps.has(level.tile(pos + offset)); };
    return pos.in_grid() && block_at(pos).max.in_grid() && is_open({0, 0}) && is_open({1, 0}) &&
           is_open({0, 1}) && is_open({1, 1});
}

/// Adds to `reached` all that connects to `start` through tiles for which `passable(pos)` holds.
template <typename Passable>
void flood(TileSet& reached, TilePos start, Passable passable) {
    std::vector<TilePos> frontier{start};
    reached[start.index()] = true;
    while (!frontier.empty()) {
        const TilePos pos = frontier.back();
        frontier.pop_back();
        for (const TilePos step : side_steps) {
            if (const TilePos next = pos + step; next.in_grid() && !reached[next.index()] && passable(next)) {
                reached[next.index()] = true;
                frontier.push_back(next);
            }
        }
    }
}

/// Clears blocks from `pos` toward the middle of the level, up to the first that is reached already.
void dig_toward_middle(LevelBuilder& level, const TileSet& reached, TilePos pos) {
    while (!reached[pos.index()]) {
        const TilePos offset = middle_tile - pos;
        pos = pos + (std::abs(offset.x) > std::abs(offset.y) ? TilePos{offset.x > 0 ? 1 : -1, 0}
                                                             : TilePos{0, offset.y > 0 ? 1 : -1});
        block_at(pos).for_each([&](TilePos each) {
            if (walls_and_gaps.has(level.tile(each))) {
                level.put(each, level.tile(each) == Tile::pool ? Tile::water : Tile::grass);
            }
        });
    }
}

/// Returns the open blocks that can be reached from the middle.
TileSet join_open_blocks(LevelBuilder& level) {
    const auto is_open = [&level](TilePos pos) { return is_open_block(level, pos); };
    TileSet reached{};
    flood(reached, middle_tile, is_open);
    whole_grid.for_each([&](TilePos pos) {
        if (!reached[pos.index()] && is_open(pos)) {
            dig_toward_middle(level, reached, pos);
            flood(reached, pos, is_open);
        }
    });
    return reached;
}

/// The plainest of the obstacles beside `pos`, so that filling a nook copies no bell, chess piece or keg.
Tile filler_for(const LevelBuilder& level, TilePos pos, std::span<const Tile> choices) {
    for (const Tile choice : choices) {
        if (std::ranges::any_of(all_steps, [&](TilePos step) { return level.tile(pos + step) == choice; })) {
            return choice;
        }
    }
    return Tile::rock;
}

} // namespace

void connect_level(LevelBuilder& level) {
    constexpr std::array fillers{Tile::pool,  Tile::pit,   Tile::wall,  Tile::hedge,
                                 Tile::bones, Tile::fence, Tile::crate, Tile::bramble};
    const TileSet blocks = join_open_blocks(level);
    TileSet in_a_block{};
    whole_grid.for_each([&](TilePos pos) {
        if (blocks[pos.index()]) {
            block_at(pos).for_each([&](TilePos each) { in_a_block[each.index()] = true; });
        }
    });
    whole_grid.for_each([&](TilePos pos) {
        if (!in_a_block[pos.index()] && !walls_and_gaps.has(level.tile(pos))) {
            level.put(pos, filler_for(level, pos, fillers));
        }
    });

    // A blast could open a breakable tile that is walled in, and something could then drop there out of
    // reach.
    const auto is_permanent = [&level](TilePos pos) {
        const Ground ground = def(level.tile(pos)).ground;
        return ground == Ground::solid || ground == Ground::gap;
    };
    TileSet in_reach{};
    flood(in_reach, middle_tile, [&](TilePos pos) { return !is_permanent(pos); });
    whole_grid.for_each([&](TilePos pos) {
        if (!in_reach[pos.index()] && !is_permanent(pos)) {
            level.put(pos, filler_for(level, pos, std::span(fillers).first(3)));
        }
    });
}

} // namespace buckshot
