// The Weeping Mire: nine islands, parted by winding channels and joined by boardwalks.

#include "common/game/terrain/layouts/layouts.hpp"

namespace buckshot {
namespace {

/// Channels run both ways, so they are drawn in coordinates along and across them.
struct Axis {
    bool north_south = false;

    [[nodiscard]] TilePos pos(int along, int across) const {
        return north_south ? TilePos{across, along} : TilePos{along, across};
    }
};

/// Shallow water, three tiles wide, with stretches of deep pool down its middle.
void add_channel(LevelBuilder& level, Axis axis, int line) {
    int middle = line;
    bool deep = level.chance(0.5F);
    for (int along = 0; along < tiles_per_side; deep = !deep) {
        const int end = along + (deep ? level.roll(5, 8) : level.roll(2, 4));
        for (; along < end; ++along) {
            for (int across = middle - 1; across <= middle + 1; ++across) {
                const TilePos pos = axis.pos(along, across);
                const bool is_inland = along >= 2 && along < tiles_per_side - 2;
                if (level.tile(pos) != Tile::pool) {
                    level.put(pos, deep && is_inland && across == middle ? Tile::pool : Tile::water);
                }
            }
        }
        middle = std::clamp(middle + level.roll(-1, 1), line - 1, line + 1);
    }
}

void add_boardwalk(LevelBuilder& level, Axis axis, int line, int along) {
    const TileRect planks{axis.pos(along, line - 3), axis.pos(along + 1, line + 3)};
    level.fill(planks, Tile::boardwalk);
    level.reserve(planks);
}

} // namespace

void lay_out_mire(LevelBuilder& level) {
    constexpr std::array channel_lines{18, 36};
    constexpr std::array island_middles{8, 26, 45};
    constexpr std::array axes{Axis{false}, Axis{true}};
    for (const Axis axis : axes) {
        for (const int line : channel_lines) {
            add_channel(level, axis, line);
        }
    }
    for (const Axis axis : axes) {
        for (const int line : channel_lines) {
            for (const int middle : island_middles) {
                add_boardwalk(level, axis, line, middle + level.roll(-3, 3));
            }
        }
    }

    for (int pond = 0; pond < 5; ++pond) {
        if (const std::optional<TileRect> room = level.find_room({4, 4})) {
            level.fill(*room, Tile::mud);
            level.fill(room->expanded(-1), Tile::pool);
        }
    }
    level.scatter(Tile::gas, 14, {2, 2});
    level.scatter(Tile::gas, 10, {3, 1});
    level.scatter_lines(Tile::bramble, 12, 2, 4);
    level.scatter(Tile::trunk, 30);
}

} // namespace buckshot
