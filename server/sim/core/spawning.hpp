#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

inline constexpr float spawn_clearance = 400;
inline constexpr int spawn_tries = 16;

/// The multiplier on damage to an entity type. It is 1 except for bosses and their parts. Their HP is capped,
/// and is fixed for the player count at the start of the fight, so this makes up the difference.
float damage_taken_scale(const World& world, EntityType type);

float distance_to_nearest_player(const World& world, Vec2 position);

/// Any player, alive or not. The world must have one.
const Player& random_player(World& world);

/// Calls `candidate()` up to `spawn_tries` times, and returns the first position that is inside the world,
/// clear of terrain and `spawn_clearance` from every player. If none is, returns the one farthest from the
/// players.
template <typename Candidate>
Vec2 find_spawn_position(const World& world, Candidate candidate) {
    Vec2 best;
    float best_clearance = -1;
    for (int tries = 0; tries < spawn_tries; ++tries) {
        const Vec2 wanted = candidate();
        const Vec2 position =
            nearest_clear(world.terrain, tuning::world.clamp(wanted), {Collider::max_radius});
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

inline bool is_blocked_by_terrain(const EntityDef& entity_def) {
    return entity_def.gait != Gait::flies && entity_def.gait != Gait::tramples;
}

inline Collider collider_of(const EntityDef& entity_def) {
    return {std::min(entity_def.radius, Collider::max_radius)};
}

/// The position nearest to `wanted` that is inside the world, and that terrain lets an entity of `type` stand
/// in.
Vec2 standing_position(const World& world, EntityType type, Vec2 wanted);

enum class Entrance : std::uint8_t {
    preplaced, ///< Present from the start of the run, with no `spawn` event.
    burrow,    ///< Harmless and still until it has burrowed up.
    instant,   ///< Active at once, like a projectile or a boss's part.
};

EntityRef spawn(World& world, EntityType type, Vec2 position, Entrance entrance, Events& events);

} // namespace buckshot::sim
