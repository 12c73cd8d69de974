// The Bone Orchard: rows of dead trees, broken up by pits and by thickets of bone.

#include "common/game/terrain/layouts/layouts.hpp"

namespace buckshot {

void lay_out_orchard(LevelBuilder& level) {
    constexpr int row_spacing = 9;

    level.scatter(Tile::pit, 5, {3, 3});
    for (int y = row_spacing / 2; y < tiles_per_side; y += row_spacing) {
        for (int x = row_spacing / 2; x < tiles_per_side; x += row_spacing) {
            level.scatter(Tile::trunk, 1, {1, 1}, TileRect::of({x, y}));
        }
    }
    level.scatter_lines(Tile::pit, 14, 4, 7); // A dodge clears these.
    level.scatter_lines(Tile::bones, 20, 4, 8);
    level.scatter(Tile::bones, 8, {2, 2});
    level.scatter(Tile::keg, 16);
    level.scatter(Tile::rock, 6);
    level.scatter_patches(Tile::mud, 4, 1);
}

} // namespace buckshot
