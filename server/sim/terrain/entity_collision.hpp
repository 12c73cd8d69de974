#pragma once

#include "server/sim/core/spawning.hpp"

namespace buckshot::sim {

/// The fraction of its speed that a monster keeps while it climbs.
inline constexpr float climbing_speed_scale = 0.3F;

/// Whether walls and gaps stop an entity.
inline bool collides(const Entities& entities, std::size_t index) {
    return is_blocked_by_terrain(def(entities.type[index])) &&
           !entities.status[index].has(EntityFlag::climbing);
}

inline float speed_scale_on(Tile tile) {
    return static_cast<float>(def(tile).speed_percent) * 0.01F;
}

/// Moves an entity under its own power, as its gait allows. It is slowed by slow ground, slides along
/// walls, and may begin to climb, smash or trample them. The world must have terrain.
void walk_entity(World& world, std::size_t index, Vec2 displacement);

/// Moves an entity that is pulled or pushed. It slides along walls and gaps, unless it flies or is climbing.
void push_entity(World& world, std::size_t index, Vec2 displacement);

/// Moves every player, ghost and walking entity out of any obstacle that has appeared where they stand.
void free_the_walled_in(World& world);

} // namespace buckshot::sim
