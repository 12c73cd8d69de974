#include "tests/support/terrain.hpp"

#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::test {

void scar_level(sim::World& world) {
    whole_grid.for_each([&world](TilePos pos) {
        const Tile tile = world.terrain.tile(pos);
        if (def(tile).ground == Ground::breakable) {
            world.terrain.set(pos, pos.x % 3 == 0 ? Cell{tile, true} : Cell{Tile::rubble}, world.tick + 1);
        } else if (tile == Tile::grass && pos.index() % 3 == 0) {
            world.terrain.set(pos, {Tile::ash}, world.tick + 1);
        }
    });
}

void remove_kegs(sim::World& world) {
    whole_grid.for_each([&world](TilePos pos) {
        if (world.terrain.tile(pos) == Tile::keg) {
            world.terrain.set(pos, {Tile::grass}, world.tick + 1);
        }
    });
}

void keep_walls_standing(sim::World& world) {
    if (world.tick % to_ticks(2s) != 0) {
        return;
    }
    whole_grid.for_each([&world](TilePos pos) {
        const Tile original = world.terrain.original(pos);
        if (walls.has(original) && sim::can_build_on(world, pos)) {
            world.terrain.set(pos, {original}, world.tick + 1);
            world.tile_states[pos.index()] = {};
        }
    });
}

bool shows_terrain_of(const Guest& guest, const sim::World& world) {
    const Terrain& shown = guest.session.view().terrain;
    return shown.level() == world.terrain.level() && std::ranges::equal(shown.cells(), world.terrain.cells());
}

int tiles_just_broken(const sim::World& world) {
    const auto broke = [&world](const Terrain::HistoryEntry& entry) {
        return entry.tick == world.tick && walls.has(entry.before.cell.tile) &&
               !walls.has(world.terrain.tile(TilePos::of(entry.before.index)));
    };
    return static_cast<int>(std::ranges::count_if(world.terrain.history(), broke));
}

} // namespace buckshot::test
