#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Generates a level from the run's seed, and puts it in place of any other.
void load_level(World& world, Layout layout);

/// Puts back the kegs and the gas that have been used up, except where a player is in the way.
void restock_level(World& world);

/// How the level differs from the generated one, once everything that is lit or burning has ended and any
/// web gate is gone.
std::vector<CellChange> settled_changes(const Terrain& terrain);

/// What a tile that has a lifetime turns into.
Tile tile_after(const Terrain& terrain, TilePos pos);

/// What is left when a chess piece or a web gate goes from a tile.
Tile floor_under(const Terrain& terrain, TilePos pos);

/// Where to look for a site.
struct SiteSearch {
    Vec2 origin;
    float min_distance = 0;
    float max_distance = 0;
    std::span<const Vec2> apart_from; ///< Other sites, which it should not be near.
};

/// The middle of three by three open tiles that a player can walk to, as near to the search's terms as it
/// finds.
Vec2 find_site(World& world, const SiteSearch& search);

/// The middle of the living players, or of the world if there are none.
Vec2 team_centre(const World& world);

} // namespace buckshot::sim
