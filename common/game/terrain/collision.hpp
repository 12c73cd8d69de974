// Collision of circles and rays with terrain. The server and client-side prediction share it, so it follows
// the rules for determinism in common/game/player/movement.hpp.
//
// Every blocking tile is a square whose exposed corners are rounded. A circle moves in steps shorter than its
// radius, and after each is pushed out of the nearest tile first ("collide and slide"). Going by the nearest
// means that the seams in a straight wall are never felt.
//
// Invariant: what `slide`, `walk` and `nearest_clear` return overlaps no obstacle, wherever they started.
//
// Cost: a step tests at most nine tiles. `nearest_clear` searches outward from a blocked position.

#pragma once

#include "common/game/terrain/terrain.hpp"

#include <optional>

namespace buckshot {

/// The circle that collides with terrain. Its radius is at most `max_radius`, so it fits between any two
/// tiles that are a tile apart.
struct Collider {
    static constexpr float max_radius = 18;

    float radius = tuning::player_radius;
    Obstacles obstacles = walls_and_gaps;
};

/// Whether the collider overlaps no obstacle at `position`.
bool is_clear(TerrainView terrain, Vec2 position, Collider collider = {});

/// `position` if it is clear, or else a clear position close to it.
Vec2 nearest_clear(TerrainView terrain, Vec2 position, Collider collider = {});

/// Moves a collider, which slides along whatever it meets. It may leave the world.
Vec2 slide(TerrainView terrain, Vec2 from, Vec2 displacement, Collider collider = {});

struct Slide {
    Vec2 position;
    bool touched = false; ///< Whether an obstacle was in the way.
};

/// As `slide`, on a level.
Slide slide_and_report(TerrainView terrain, Vec2 from, Vec2 displacement, Collider collider);

/// Like `slide`, with corner correction: a collider that runs into a wall near its end steps round it.
Vec2 walk(TerrainView terrain, Vec2 from, Vec2 displacement, Collider collider = {});

struct RayHit {
    TilePos pos;
    Vec2 point;
};

/// Where the line from `from` to `to` first enters an obstacle, to within a few units.
std::optional<RayHit> cast_ray(TerrainView terrain, Vec2 from, Vec2 to, Obstacles obstacles = walls);

} // namespace buckshot
