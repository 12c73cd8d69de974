// A pocket is broken ground that walls still shut off from the rest of the level, as in the middle of a
// thicket whose outside has grown back.

#pragma once

#include "common/game/terrain/terrain.hpp"

namespace buckshot {

/// `position`, unless it is in a pocket. Then it is the middle of the nearest tile that has always been open.
Vec2 out_of_pocket(const Terrain& terrain, Vec2 position);

} // namespace buckshot
