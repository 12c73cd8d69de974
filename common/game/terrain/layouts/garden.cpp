// The Queen's Garden: a hedge maze with no dead ends, round five open courts where the chess pieces stand.
//
// The maze is a grid of rooms. Hedges grow along some of the lines between them.

#include "common/game/terrain/layouts/layouts.hpp"

namespace buckshot {
namespace {

constexpr int room_pitch = 5;
constexpr int first_line = 4;
constexpr int line_count = 10;
constexpr float hedge_chance = 0.62F;

/// The tile where two of the lines between rooms cross.
constexpr TilePos crossing(TilePos lines) {
    return TilePos{first_line, first_line} + lines * room_pitch;
}

/// How many sides of a room have a hedge. A room is named by the lines that cross at its north-west corner.
int hedges_round(const LevelBuilder& level, TilePos room) {
    const TilePos corner = crossing(room);
    constexpr std::array<TilePos, 4> side_middles{{{2, 0}, {0, 2}, {2, room_pitch}, {room_pitch, 2}}};
    return static_cast<int>(std::ranges::count_if(
        side_middles, [&](TilePos offset) { return level.tile(corner + offset) == Tile::hedge; }));
}

/// Grows a hedge from a crossing to the next along `step`, unless that would make a dead end.
void try_hedge(LevelBuilder& level, TilePos lines, TilePos step, std::span<const TileRect> courts) {
    const TileRect hedge{crossing(lines), crossing(lines + step)};
    const bool in_court = std::ranges::any_of(
        courts, [&](const TileRect& court) { return court.contains(hedge.min + step * 2); });
    const TilePos across{step.y, step.x};
    if (level.chance(hedge_chance) && !in_court && hedges_round(level, lines) < 2 &&
        hedges_round(level, lines - across) < 2) {
        level.fill(hedge, Tile::hedge);
    }
}

void add_court(LevelBuilder& level, TileRect court) {
    level.fill(court, Tile::flagstone);
    for (const Tile piece : {Tile::rook, Tile::knight, Tile::bishop}) {
        level.scatter(piece, 1, {1, 1}, court);
    }
}

} // namespace

void lay_out_garden(LevelBuilder& level) {
    const auto court_between = [](TilePos first, TilePos last) {
        return TileRect{crossing(first), crossing(last)}.expanded(-1);
    };
    const std::array courts{court_between({3, 3}, {6, 6}), court_between({0, 0}, {2, 2}),
                            court_between({7, 0}, {9, 2}), court_between({0, 7}, {2, 9}),
                            court_between({7, 7}, {9, 9})};
    TileRect{{0, 0}, {line_count - 1, line_count - 1}}.for_each([&](TilePos lines) {
        if (lines.x < line_count - 1) {
            try_hedge(level, lines, {1, 0}, courts);
        }
        if (lines.y < line_count - 1) {
            try_hedge(level, lines, {0, 1}, courts);
        }
    });
    // Statues break up the hedges, so that one spark does not burn down the whole maze.
    TileRect{{0, 0}, {line_count - 1, line_count - 1}}.for_each([&](TilePos lines) {
        if ((lines.x + lines.y) % 2 == 0 && level.tile(crossing(lines)) == Tile::hedge) {
            level.put(crossing(lines), Tile::statue);
        }
    });
    for (const TileRect& court : courts) {
        add_court(level, court);
    }
    level.scatter(Tile::knight, 2, {1, 1}, courts.front());
    level.scatter(Tile::keg, 16);
    level.scatter(Tile::water, 5, {2, 2});
    level.scatter(Tile::trunk, 6);
}

} // namespace buckshot
