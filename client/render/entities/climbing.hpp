// How a monster with EntityFlag::climbing is drawn: raised onto a wall, or on a thread over a gap.

#pragma once

#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// How far an entity is drawn above its position, in art pixels. A climber rises as it moves onto a wall.
/// For any other entity it is 0.
int climbing_height(const EntityView& entity, const Terrain& terrain);

bool hangs_over_gap(const EntityView& climber, const Terrain& terrain);

/// Draws the thread that a climber over a gap walks on.
void draw_climbing_thread(Bitmap& target, const EntityView& climber, const Terrain& terrain);

} // namespace buckshot::render
