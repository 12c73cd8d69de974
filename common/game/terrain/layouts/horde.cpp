// Horde's forest: groves and long brambles, with gaps between them that a crowd has to pour through.

#include "common/game/terrain/layouts/layouts.hpp"

namespace buckshot {
namespace {

/// Two trees with brambles between them, and a keg at one end.
void add_grove(LevelBuilder& level, TilePos size) {
    if (const std::optional<TileRect> room = level.find_room(size)) {
        level.fill(*room, Tile::bramble);
        level.put(room->min, Tile::trunk);
        level.put(room->max, Tile::trunk);
        level.put({room->min.x, room->max.y}, Tile::keg);
    }
}

} // namespace

void lay_out_horde(LevelBuilder& level) {
    level.scatter_lines(Tile::bramble, 16, 5, 9);
    for (int grove = 0; grove < 8; ++grove) {
        add_grove(level, grove % 2 == 0 ? TilePos{3, 2} : TilePos{2, 3});
    }
    level.scatter_lines(Tile::rock, 8, 2, 4);
    level.scatter(Tile::keg, 20);
    level.scatter(Tile::trunk, 36);
}

} // namespace buckshot
