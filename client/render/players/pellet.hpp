#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"
#include "client/view/view.hpp"

namespace buckshot::render {

/// Each part of its payload adds a mark of its own, so that a build can be read from its shot.
void draw_pellet(Bitmap& target, const PelletView& pellet, RenderTime now);

} // namespace buckshot::render
