// How monsters find their way. One flow field, toward the nearest living player, serves the whole crowd. It
// counts a wall or a gap as a long stretch of ground, so monsters pour through an opening that is near, and
// climb when the way round is longer.
//
// A monster's own behaviour still chooses where it wants to go. The field only takes over when that leads
// into an obstacle, or no closer to its target.
//
// Cost: one build of the field six times a second, and three look-ups for each decision.

#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// Call before the monsters steer.
void update_flow_field(World& world);

/// `desired`, turned onto the field's path if it heads for `target` and the straight way is no good.
Vec2 route(const World& world, Gait gait, Vec2 position, Vec2 desired, Vec2 target);

/// Whether the field's path from `position` ends close to `target`, and not at some other player.
bool path_leads_to(const World& world, Vec2 position, Vec2 target);

/// The obstacle that the field's path crosses next from `position`, if its next step is onto one.
std::optional<TilePos> obstacle_on_path(const World& world, Vec2 position);

} // namespace buckshot::sim
