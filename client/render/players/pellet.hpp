#pragma once

#include "client/link/view.hpp"
#include "client/render/animation.hpp"
#include "client/render/bitmap.hpp"

namespace buckshot::render {

/// Each part of its payload adds a mark of its own, so that a build can be read from its shot.
void draw_pellet(Bitmap& frame, const PelletView& pellet, SceneTime now);

} // namespace buckshot::render
