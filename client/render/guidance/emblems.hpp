// The small pictures that stand for objectives and roads, on the HUD and in menus.

#pragma once

#include "client/gfx/bitmap.hpp"
#include "common/game/defs/roads.hpp"
#include "common/game/state/objective_state.hpp"

namespace buckshot::render {

/// Each emblem is a square of this side, with its origin at its centre.
inline constexpr int emblem_side = 13;

/// The emblems that follow the objectives' own in their sheet.
enum class Emblem : std::uint8_t { destination, wall, coin, count };

const gfx::Bitmap& emblem_of(Objective objective);
const gfx::Bitmap& emblem_of(Emblem emblem);
const gfx::Bitmap& emblem_of(Road road);

} // namespace buckshot::render
