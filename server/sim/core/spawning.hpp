#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

inline constexpr float spawn_clearance = 400;
inline constexpr int spawn_tries = 16;

/// What a kind takes of each blow. It is 1, save where it must make up for a boss's HP: that is set for the
/// crew that began the fight, and has a limit.
float damage_taken_scale(const World& world, EntityType type);

/// The distance to the nearest player.
float distance_to_nearest_player(const World& world, Vec2 position);

/// The first of `candidate()`'s places that is inside the world and clear of every player, or
/// else the farthest from them.
template <typename Candidate>
Vec2 find_spawn_position(const World& world, Candidate candidate) {
    Vec2 best;
    float best_clearance = -1;
    for (int tries = 0; tries < spawn_tries; ++tries) {
        const Vec2 wanted = candidate();
        const Vec2 position = tuning::world.clamp(wanted);
        const float dist = distance_to_nearest_player(world, position);
        if (position == wanted && dist >= spawn_clearance) {
            return position;
        }
        if (dist > best_clearance) {
            best = position;
            best_clearance = dist;
        }
    }
    return best;
}

/// Adds a monster that is there already as a run begins.
void place_monster(World& world, EntityType type, Vec2 position);
/// Adds a monster that burrows up.
EntityRef spawn_monster(World& world, EntityType type, Vec2 position, Events& events);
/// Adds one that acts at once, as a shot or a boss's part does.
EntityRef release_monster(World& world, EntityType type, Vec2 position, Events& events);

} // namespace buckshot::sim
