// What breaks, lights and freezes tiles. What a lit tile then does is in hazards/tile_reactions.hpp.

#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Changes a tile as of this tick. `culprit` is paid for whatever it goes on to kill.
void set_tile(World& world, TilePos pos, Tile tile, PlayerId culprit = PlayerId::none);

/// Wears down a breakable tile, lights a keg or gas, or rings a bell. Does nothing to any other tile.
void damage_tile(World& world, TilePos pos, int damage, PlayerId culprit = PlayerId::none);

/// Sets fire to a tile that burns, and lights a keg or gas.
void ignite_tile(World& world, TilePos pos, PlayerId culprit);

/// Applies a pellet to the tile that it is over, or to the `wall` that stopped it. `seen` is the terrain as
/// its shooter saw it.
void apply_pellet_to_terrain(World& world, const Pellet& pellet, TerrainView seen,
                             std::optional<RayHit> wall);

/// Calls `visit(pos)` for each tile whose centre is within `radius`.
template <typename Visit>
void for_each_tile_within(Vec2 centre, float radius, Visit visit) {
    TileRect::around(centre, radius).for_each([&](TilePos pos) {
        if (length_squared(pos.centre() - centre) <= radius * radius) {
            visit(pos);
        }
    });
}

/// Breaks everything breakable that a body of `radius` touches, and lights the kegs.
void smash_terrain(World& world, Vec2 centre, float radius, PlayerId culprit = PlayerId::none);

/// Like `smash_terrain`, but flattens solid tiles too.
void trample_terrain(World& world, Vec2 centre, float radius);

/// Turns every wall and gap within `radius` into rubble. Kegs stay.
void clear_terrain(World& world, Vec2 centre, float radius);

/// Whether something that cannot be pushed aside stands on a tile, such as a shrine, a nest or a sinkhole.
bool is_occupied(const World& world, TilePos pos);

/// Whether an obstacle can be put on a tile. It must be unoccupied and free of any, and no player or ghost
/// may reach it before their screen shows it.
bool can_build_on(const World& world, TilePos pos);

} // namespace buckshot::sim
