#pragma once

#include "common/game/terrain/terrain.hpp"
#include "common/math/random.hpp"

#include <optional>

namespace buckshot {

inline constexpr TilePos middle_tile = TilePos::at(tuning::world.centre());
/// The players start here, so nothing blocks it in any level.
inline constexpr TileRect start_area = TileRect::of(middle_tile).expanded(3);

/// The drawing tools that layouts are made with. It starts as plain grass.
///
/// A function that takes two random numbers must draw them in separate statements or in a braced list,
/// because compilers evaluate arguments in different orders.
class LevelBuilder {
public:
    explicit LevelBuilder(Seed seed);

    /// From `low` to `high`, including both.
    int roll(int low, int high) { return low + random_.next_int(high - low + 1); }
    bool chance(float probability) { return random_.chance(probability); }
    TilePos roll_in(TileRect area) { return {roll(area.min.x, area.max.x), roll(area.min.y, area.max.y)}; }

    /// Grass outside the grid.
    [[nodiscard]] Tile tile(TilePos pos) const { return pos.in_grid() ? tiles_[pos.index()] : Tile::grass; }
    [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }

    /// Keeps an area free of walls and gaps.
    void reserve(TileRect area);
    /// Does nothing outside the grid, or if it would block a reserved tile.
    void put(TilePos pos, Tile tile);
    void fill(TileRect area, Tile tile);
    /// Puts `tile` on the plain grass within a ragged circle.
    void patch(TilePos centre, int radius, Tile tile);

    /// Picks a random place within `area` for something `size` tiles large, on open ground that is no road or
    /// boardwalk, with two clear tiles all round it. Empty if it finds none.
    std::optional<TileRect> find_room(TilePos size, TileRect area = whole_grid);
    /// Puts up to `count` blocks of `tile`, each in a room of its own.
    void scatter(Tile tile, int count, TilePos size = {1, 1}, TileRect area = whole_grid);
    /// Puts up to `count` straight lines, one tile thick, that run either way.
    void scatter_lines(Tile tile, int count, int shortest, int longest);
    /// Puts up to `count` ragged patches.
    void scatter_patches(Tile tile, int count, int max_radius);

private:
    [[nodiscard]] bool has_room(TileRect room) const;

    Random random_;
    std::vector<Tile> tiles_;
    std::vector<bool> reserved_;
};

} // namespace buckshot
