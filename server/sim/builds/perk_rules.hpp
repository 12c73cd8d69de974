// What a player's `Perks` do to the world.

#pragma once

#include "server/sim/builds/build_context.hpp"

namespace buckshot::sim {

inline constexpr float berry_sharing_radius = 260;

/// Answers one of the player's own events.
void apply_perks(const BuildContext& context, const Event& event);
void tick_perks(const BuildContext& context);

} // namespace buckshot::sim
