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

enum class Entrance : std::uint8_t {
    preplaced, ///< There from the start of the run, with no `spawn` event.
    burrow,    ///< Harmless and still until it has burrowed up.
    instant,   ///< Active at once, like a projectile or a boss's part.
};

EntityRef spawn(World& world, EntityType type, Vec2 position, Entrance entrance, Events& events);

} // namespace buckshot::sim
