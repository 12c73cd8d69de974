// What relics do to the world. Those that change movement or firing are in their rows, and those that stop
// damage are in systems/player_damage.cpp.

#pragma once

#include "server/sim/builds/build_context.hpp"

namespace buckshot::sim {

/// Answers one of the player's own events, or a teammate's `cocooned`.
void apply_relics(const BuildContext& context, const Event& event);
void tick_relics(const BuildContext& context);

} // namespace buckshot::sim
