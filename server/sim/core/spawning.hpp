#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

inline constexpr float spawn_clearance = 400;
inline constexpr int spawn_tries = 16;

/// What a kind takes of each blow. It is 1, save where it must make up for a boss's HP: that is set for the
/// crew that began the fight, and has a limit.
float share_of_damage(const World& world, MonsterKind kind);

/// The distance to the nearest player.
float clearance(const World& world, Vec2 position);

/// The first of `candidate()`'s places that is inside the world and clear of every player, or
/// else the farthest from them.
template <typename Candidate>
Vec2 find_spawn_place(const World& world, Candidate candidate) {
    Vec2 best;
    float best_clearance = -1;
    for (int tries = 0; tries < spawn_tries; ++tries) {
        const Vec2 wanted = candidate();
        const Vec2 place = rules::world.clamp(wanted);
        const float gap = clearance(world, place);
        if (place == wanted && gap >= spawn_clearance) {
            return place;
        }
        if (gap > best_clearance) {
            best = place;
            best_clearance = gap;
        }
    }
    return best;
}

/// Adds a monster that is there already as a run begins.
void place_monster(World& world, MonsterKind kind, Vec2 position);
/// Adds a monster that burrows up.
Self spawn_monster(World& world, MonsterKind kind, Vec2 position, Events& events);
/// Adds one that acts at once, as a shot or a boss's part does.
Self release_monster(World& world, MonsterKind kind, Vec2 position, Events& events);

} // namespace buckshot::sim
