// How a monster with EntityFlag::climbing is drawn: raised onto a wall, or on a thread over a gap.

#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// How far an entity is drawn above its position, in art pixels. A climber rises as it moves onto a wall.
/// For any other entity it is 0.
int climbing_height(const EntityView& entity, const Terrain& terrain);

/// Draws what a climber that is drawn at `at` holds on to: its thread over a gap, or else its shadow.
void draw_foothold(Bitmap& target, const EntityView& climber, Point at, const Terrain& terrain);

} // namespace buckshot::render
