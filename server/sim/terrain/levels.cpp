#include "server/sim/terrain/levels.hpp"

#include "common/game/terrain/layouts/generate_level.hpp"
#include "server/sim/terrain/tile_damage.hpp"

namespace buckshot::sim {
namespace {

constexpr int site_tries = 300;
constexpr float site_spacing = 380;
/// A site is at least this many tiles from the world's edge.
constexpr int site_margin = 3;

/// The generated level is connected, so a tile that is open both there and now can be walked to.
bool is_good_site(const Terrain& terrain, TilePos middle) {
    bool good = def(terrain.original(middle)).ground == Ground::open;
    TileRect::of(middle).expanded(1).for_each(
        [&](TilePos pos) { good = good && def(terrain.tile(pos)).ground == Ground::open; });
    return good;
}

/// How far `position` is from meeting the search's terms.
float shortfall(const SiteSearch& search, Vec2 position) {
    const float dist = distance(position, search.origin);
    float total = std::abs(dist - std::clamp(dist, search.min_distance, search.max_distance));
    for (const Vec2 other : search.apart_from) {
        total += std::max(site_spacing - distance(position, other), 0.0F);
    }
    return total;
}

} // namespace

void load_level(World& world, Layout layout) {
    world.terrain.load(generate_level(layout, world.seed), world.tick);
    world.tile_states.assign(world.terrain.cells().size(), {});
    world.flow_field = {};
}

void restock_level(World& world) {
    whole_grid.for_each([&world](TilePos pos) {
        const Tile original = world.terrain.original(pos);
        if ((original == Tile::keg || original == Tile::gas) && world.terrain.tile(pos) == Tile::ash &&
            can_build_on(world, pos)) {
            set_tile(world, pos, original);
        }
    });
}

Tile tile_after(const Terrain& terrain, TilePos pos) {
    switch (terrain.tile(pos)) {
    case Tile::ringing_bell: return Tile::bell;
    case Tile::ice:
        return def(terrain.original(pos)).ground == Ground::slow ? terrain.original(pos) : Tile::water;
    default: return Tile::ash;
    }
}

Tile floor_under(const Terrain& terrain, TilePos pos) {
    switch (const Tile original = terrain.original(pos)) {
    case Tile::rook:
    case Tile::knight:
    case Tile::bishop: return Tile::flagstone;
    case Tile::keg:
    case Tile::gas: return Tile::ash;
    default: return walls_and_gaps.has(original) ? Tile::rubble : original;
    }
}

std::vector<CellChange> settled_changes(const Terrain& terrain) {
    std::vector<CellChange> changes = terrain.changes();
    for (CellChange& change : changes) {
        const TilePos pos = TilePos::of(change.index);
        if (def(change.cell.tile).lifetime > 0) {
            change.cell = {tile_after(terrain, pos)};
        } else if (change.cell.tile == Tile::silk) {
            change.cell = {floor_under(terrain, pos)};
        }
    }
    std::erase_if(changes, [&terrain](const CellChange& change) {
        return change.cell == Cell{terrain.original(TilePos::of(change.index))};
    });
    return changes;
}

Vec2 find_site(World& world, const SiteSearch& search) {
    Vec2 best = nearest_clear(world.terrain, tuning::world.centre());
    float least = std::numeric_limits<float>::max();
    for (int tries = 0; tries < site_tries && least > 0; ++tries) {
        constexpr int choices = tiles_per_side - 2 * site_margin;
        const TilePos pos{site_margin + world.random.next_int(choices),
                          site_margin + world.random.next_int(choices)};
        if (const float miss = shortfall(search, pos.centre());
            miss < least && is_good_site(world.terrain, pos)) {
            best = pos.centre();
            least = miss;
        }
    }
    return best;
}

Vec2 team_centre(const World& world) {
    Vec2 sum;
    float count = 0;
    for (const Player& player : world.players) {
        if (player.alive()) {
            sum += world.predicted(player).position;
            ++count;
        }
    }
    return count > 0 ? sum / count : tuning::world.centre();
}

} // namespace buckshot::sim
