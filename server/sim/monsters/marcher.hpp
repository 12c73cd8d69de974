#pragma once

#include "server/sim/core/entity_ref.hpp"

namespace buckshot::sim {

/// Sends a marcher along the unit vector `heading`, instead of through a player.
void send_marcher(EntityRef marcher, Vec2 heading);

} // namespace buckshot::sim
