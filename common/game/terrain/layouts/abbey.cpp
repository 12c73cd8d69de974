// The Ruined Abbey: eight roofless halls round a cloister, where the great bell hangs.

#include "common/game/terrain/layouts/layouts.hpp"

namespace buckshot {
namespace {

constexpr int plot_size = 17;
constexpr int first_plot = 2;

/// Opens a doorway in the wall that runs `tiles_long` from `start` along `step`.
void add_doorway(LevelBuilder& level, TilePos start, TilePos step, int tiles_long, Tile filling) {
    const int width = level.roll(2, 3);
    const TilePos first = start + step * level.roll(2, tiles_long - 2 - width);
    level.fill({first, first + step * (width - 1)}, filling);
}

/// Every wall has a doorway. One of the four is barricaded with crates.
void add_hall(LevelBuilder& level, TilePos plot) {
    const TilePos size{level.roll(11, 14), level.roll(9, 13)};
    const TilePos corner = plot + level.roll_in({{1, 1}, TilePos{plot_size - 2, plot_size - 2} - size});
    const TileRect hall{corner, corner + size - TilePos{1, 1}};
    level.fill(hall, Tile::wall);
    level.fill(hall.expanded(-1), Tile::flagstone);

    const int barricaded = level.roll(0, 3);
    const auto filling = [barricaded](int side) {
        return side == barricaded ? Tile::crate : Tile::flagstone;
    };
    add_doorway(level, hall.min, {1, 0}, size.x, filling(0));
    add_doorway(level, {hall.min.x, hall.max.y}, {1, 0}, size.x, filling(1));
    add_doorway(level, hall.min, {0, 1}, size.y, filling(2));
    add_doorway(level, {hall.max.x, hall.min.y}, {0, 1}, size.y, filling(3));

    level.scatter(Tile::keg, 1, {1, 1}, hall);
    level.scatter(Tile::statue, 2, {1, 1}, hall);
}

void add_cloister(LevelBuilder& level) {
    constexpr int half_width = 5;
    level.fill(TileRect::of(middle_tile).expanded(half_width + 1), Tile::flagstone);
    level.fill(start_area, Tile::grass);
    for (const TilePos step : std::span(all_steps).subspan(side_steps.size())) {
        level.put(middle_tile + step * half_width, Tile::statue);
    }
    level.put(middle_tile + TilePos{0, -half_width}, Tile::bell);
    level.put(middle_tile + TilePos{-half_width, 0}, Tile::keg);
    level.put(middle_tile + TilePos{half_width, 0}, Tile::keg);
}

} // namespace

void lay_out_abbey(LevelBuilder& level) {
    for (const TilePos step : all_steps) {
        add_hall(level, TilePos{first_plot, first_plot} + (step + TilePos{1, 1}) * plot_size);
    }
    add_cloister(level);
    const int quarter = tiles_per_side / 4;
    for (const TilePos step : std::span(all_steps).subspan(side_steps.size())) {
        level.scatter(Tile::bell, 1, {1, 1},
                      TileRect::of(middle_tile + step * quarter).expanded(quarter / 2));
    }
    level.scatter(Tile::keg, 8);
    level.scatter(Tile::trunk, 26);
    level.scatter_patches(Tile::snow, 14, 2);
}

} // namespace buckshot
