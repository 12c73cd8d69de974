#pragma once

#include "server/sim/builds/build_context.hpp"

namespace buckshot::sim {

/// Does what the skill of a `skill` event does to the world. The player's own part has been predicted.
void apply_skill(const BuildContext& context, const Event& skill);

/// Stops the shots and pushes back the monsters at the player's shield, if they hold one up.
void tick_shield(const BuildContext& context);

/// Removes the enemy shots within `radius` of the player for which `is_stopped(offset)` holds, both as the
/// player sees them and as they are now. Returns where the last one was.
std::optional<Vec2> stop_shots(const BuildContext& context, float radius,
                               bool (*is_stopped)(const PredictedPlayer&, Vec2 offset));

} // namespace buckshot::sim
