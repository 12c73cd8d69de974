// The King's Road: a road from west to east, two lanes across it, and six fenced fields between them.

#include "common/game/terrain/layouts/layouts.hpp"

namespace buckshot {
namespace {

constexpr int road_row = TilePos::at(tuning::carriage_position).y;
constexpr int last = tiles_per_side - 1;
constexpr int gate_width = 3;

/// A fence with a gate in each side, round some crates and mud.
void add_field(LevelBuilder& level, TileRect field) {
    level.fill(field, Tile::fence);
    level.fill(field.expanded(-1), Tile::grass);
    for (const int y : {field.min.y, field.max.y}) {
        const int x = level.roll(field.min.x + 2, field.max.x - 1 - gate_width);
        level.fill({{x, y}, {x + gate_width - 1, y}}, Tile::grass);
    }
    for (const int x : {field.min.x, field.max.x}) {
        const int y = level.roll(field.min.y + 2, field.max.y - 1 - gate_width);
        level.fill({{x, y}, {x, y + gate_width - 1}}, Tile::grass);
    }
    level.scatter(Tile::keg, 1, {1, 1}, field);
    level.scatter(Tile::crate, 1, {2, 1}, field);
    if (level.chance(0.6F)) {
        level.patch(level.roll_in(field.expanded(-3)), 1, Tile::mud);
    }
}

/// A cart on the verge, with the kegs that it has spilled.
void add_wreck(LevelBuilder& level, TileRect verge) {
    if (const std::optional<TileRect> room = level.find_room({4, 1}, verge)) {
        level.fill(*room, Tile::wreck);
        level.put(room->min, Tile::keg);
        level.put(room->max, level.chance(0.5F) ? Tile::keg : Tile::crate);
    }
}

} // namespace

void lay_out_road(LevelBuilder& level) {
    const TileRect road{{0, road_row - 1}, {last, road_row + 1}};
    // The carriage stops on the road, and the players walk from it to the middle in a wide ring.
    const int carriage_column = TilePos::at(tuning::carriage_position).x;
    level.reserve({{carriage_column - 4, road_row - 3}, {middle_tile.x + 4, road_row + 3}});
    level.reserve(road);
    level.fill(road, Tile::road);

    const int west_lane = level.roll(16, 18);
    const int east_lane = level.roll(35, 37);
    for (const int x : {west_lane, east_lane}) {
        level.fill({{x, 0}, {x + 1, last}}, Tile::road);
    }

    const std::array<std::pair<int, int>, 3> columns{
        {{3, west_lane - 2}, {west_lane + 3, east_lane - 2}, {east_lane + 3, last - 3}}};
    for (const auto& [west, east] : columns) {
        const int north_end = road_row - level.roll(7, 8);
        add_field(level, {{west, north_end - level.roll(9, 12)}, {east, north_end}});
        const int south_end = road_row + level.roll(7, 8);
        add_field(level, {{west, south_end}, {east, south_end + level.roll(9, 12)}});
        add_wreck(level, {{west, road_row - 5}, {east, road_row - 2}});
        add_wreck(level, {{west, road_row + 2}, {east, road_row + 5}});
    }

    level.scatter_lines(Tile::bramble, 10, 2, 4);
    level.scatter(Tile::keg, 8);
    level.scatter(Tile::trunk, 40);
    level.scatter(Tile::rock, 8);
    level.scatter_patches(Tile::mud, 4, 1);
}

} // namespace buckshot
