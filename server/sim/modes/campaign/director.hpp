#pragma once

#include "server/sim/core/world.hpp"

namespace buckshot::sim {

/// How the level differed from the generated one before the current wave built anything in it.
const std::vector<CellChange>& terrain_at_wave_start(const World& world);

} // namespace buckshot::sim
