#pragma once

#include "common/game/terrain/layouts/level_builder.hpp"

namespace buckshot {

/// Repairs whatever a layout has left unreachable. It opens a way into each area that is cut off, and fills
/// in each passage or nook that is only one tile wide.
void connect_level(LevelBuilder& level);

} // namespace buckshot
