#include "common/game/terrain/pockets.hpp"

#include <optional>

namespace buckshot {
namespace {

/// Broken ground of this many tiles is taken to be no pocket, which bounds the search.
constexpr std::size_t max_pocket_size = 32;

/// A generated level is connected, so there is a way out of any ground that reaches a tile that it left open.
bool is_pocket(const Terrain& terrain, TilePos start) {
    std::array<TilePos, max_pocket_size> found{start};
    std::size_t count = 1;
    for (std::size_t i = 0; i < count; ++i) {
        if (!walls_and_gaps.has(terrain.original(found[i]))) {
            return false;
        }
        for (const TilePos step : side_steps) {
            const TilePos next = found[i] + step;
            if (!next.in_grid() || walls_and_gaps.has(terrain.tile(next)) ||
                std::ranges::count(std::span(found).first(count), next) > 0) {
                continue;
            }
            if (count == found.size()) {
                return false;
            }
            found[count++] = next;
        }
    }
    return true;
}

} // namespace

Vec2 out_of_pocket(const Terrain& terrain, Vec2 position) {
    if (!is_pocket(terrain, TilePos::at(position))) {
        return position;
    }
    std::optional<Vec2> best;
    whole_grid.for_each([&](TilePos pos) {
        if (!walls_and_gaps.has(terrain.original(pos)) && !walls_and_gaps.has(terrain.tile(pos)) &&
            (!best || length_squared(pos.centre() - position) < length_squared(*best - position))) {
            best = pos.centre();
        }
    });
    return best.value_or(position);
}

} // namespace buckshot
