#pragma once

#include "client/gfx/animation.hpp"
#include "client/gfx/bitmap.hpp"
#include "client/render/core/using_gfx.hpp"

namespace buckshot::render {

void draw_fireflies(Bitmap& target, RenderTime now);

} // namespace buckshot::render
