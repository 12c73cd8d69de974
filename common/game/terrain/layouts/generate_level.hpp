#pragma once

#include "common/game/terrain/terrain.hpp"
#include "common/math/random.hpp"

namespace buckshot {

/// Generates a level, with the same result on every machine.
///
/// In every level a walker can get from any unblocked tile to any other without breaking anything, by ways
/// that are at least two tiles wide. The middle of the world is clear, for the players to start in.
Level generate_level(Layout layout, Seed seed);

} // namespace buckshot
