// The entities that a build leaves on the ground for a while.

#pragma once

#include "server/sim/builds/build_context.hpp"

namespace buckshot::sim {

/// Puts a snare, a sanctuary, a thrown keg, caltrops or a crater in the world, on the player's behalf.
void place_effect(const BuildContext& context, EntityType type, Vec2 position);

/// Call once the entities have moved, which is why these have no `think` hook.
void update_placed_effects(World& world, Events& events);

} // namespace buckshot::sim
